<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
<name>annotator</name>
<message>
<source>{file} holds no ratings or votes.</source>
<translation>{file} 中没有评分或投票。</translation>
</message>
<message>
<source>Measuring agreement</source>
<translation>正在计算一致性</translation>
</message>
<message>
<source>--details prints {n} more finding.</source>
<translation>加上 --details 可查看另外 {n} 条发现。</translation>
</message>
<message>
<source>--details prints {n} more findings.</source>
<translation>加上 --details 可查看另外 {n} 条发现。</translation>
</message>
<message>
<source>Same words marked</source>
<translation>标记了相同的文字</translation>
</message>
<message>
<source>Same words, and the same type</source>
<translation>文字和类型都相同</translation>
</message>
<message>
<source>Marks</source>
<translation>错误标记</translation>
</message>
<message>
<source>Overlap of marks</source>
<translation>重合度</translation>
</message>
<message>
<source>Opening</source>
<translation>开头</translation>
</message>
<message>
<source>{name}'s packs now open on this computer.</source>
<translation>{name} 的任务包现在可以在这台电脑上直接打开了。</translation>
</message>
<message>
<source>This project has no work yet that the filter “{name}” could use.</source>
<translation>此项目还没有可供筛选条件“{name}”使用的标注。</translation>
</message>
<message>
<source>Filter</source>
<translation>筛选</translation>
</message>
<message>
<source>Id</source>
<translation>编号</translation>
</message>
<message>
<source>Say which answers are meant.</source>
<translation>请指明是哪些回答。</translation>
</message>
<message>
<source>Nothing matches.</source>
<translation>没有匹配的内容。</translation>
</message>
<message>
<source>Column</source>
<translation>列</translation>
</message>
<message>
<source>Title</source>
<translation>标题</translation>
</message>
<message>
<source>{n} row</source>
<translation>{n} 行</translation>
</message>
<message>
<source>{n} rows</source>
<translation>{n} 行</translation>
</message>
<message>
<source>This was a dry run, and nothing was changed.</source>
<translation>这是一次预演，没有做任何更改。</translation>
</message>
<message>
<source>{n} answer goes back with the next packs.</source>
<translation>{n} 个回答将随下一批任务包退回。</translation>
</message>
<message>
<source>{n} answers go back with the next packs.</source>
<translation>{n} 个回答将随下一批任务包退回。</translation>
</message>
<message>
<source>Wrote {n} row to {file}.</source>
<translation>已将 {n} 行写入 {file}。</translation>
</message>
<message>
<source>Wrote {n} rows to {file}.</source>
<translation>已将 {n} 行写入 {file}。</translation>
</message>
<message>
<source>To go back to its newest backup: annotator backups "{file}" --restore 1</source>
<translation>要恢复到最新的备份，请运行：annotator backups "{file}" --restore 1</translation>
</message>
<message>
<source>“{text}” was typed in another encoding than this computer uses.</source>
<translation>“{text}”的输入编码与本机使用的编码不同。</translation>
</message>
<message>
<source>Use</source>
<translation>用途</translation>
</message>
<message>
<source>Answers</source>
<translation>回答</translation>
</message>
<message>
<source>Pairs</source>
<translation>回答对</translation>
</message>
<message>
<source>To take it, run: {command}</source>
<translation>如需换用，请运行：{command}</translation>
</message>
<message>
<source>The project has {n} example.</source>
<translation>项目共有 {n} 个样例。</translation>
</message>
<message>
<source>The project has {n} examples.</source>
<translation>项目共有 {n} 个样例。</translation>
</message>
<message>
<source>{name}: {n} example.</source>
<translation>{name}：{n} 个样例。</translation>
</message>
<message>
<source>{name}: {n} examples.</source>
<translation>{name}：{n} 个样例。</translation>
</message>
<message>
<source>Wrote {file}.</source>
<translation>已写入 {file}。</translation>
</message>
<message>
<source>Attempts: {attempts}, each of {rating_examples} answers or {vote_examples} pairs.</source>
<translation>最多可试标 {attempts} 次，每次 {rating_examples} 个回答或 {vote_examples} 对回答。</translation>
</message>
<message>
<source>Every dimension</source>
<translation>所有维度</translation>
</message>
<message>
<source>Votes</source>
<translation>投票</translation>
</message>
<message>
<source>Least kappa</source>
<translation>最低 kappa</translation>
</message>
<message>
<source>Least matches</source>
<translation>最低吻合率</translation>
</message>
<message>
<source>Item</source>
<translation>题目</translation>
</message>
<message>
<source>System</source>
<translation>系统</translation>
</message>
<message>
<source>Gold</source>
<translation>金标准</translation>
</message>
<message>
<source>Note</source>
<translation>备注</translation>
</message>
<message>
<source>Give --score for each dimension, or --versus and --verdict.</source>
<translation>请为每个维度给出 --score，或给出 --versus 和 --verdict。</translation>
</message>
<message>
<source>Saved.</source>
<translation>已保存。</translation>
</message>
<message>
<source>Work is assigned in a project. Name one, and no other file.</source>
<translation>分配任务要在项目中进行。请只指定一个项目，不要附带其他文件。</translation>
</message>
<message>
<source>The biggest losses</source>
<translation>落后最多的题目</translation>
</message>
<message>
<source>Nothing was changed.</source>
<translation>没有任何改动。</translation>
</message>
<message>
<source>{n} rating or vote is on an earlier text, and does not count.</source>
<translation>{n} 个评分或投票针对的是旧文本，不计入结果。</translation>
</message>
<message>
<source>{n} ratings or votes are on an earlier text, and do not count.</source>
<translation>{n} 个评分或投票针对的是旧文本，不计入结果。</translation>
</message>
<message>
<source>To send that work back: annotator disputes send-back "{file}" --outdated</source>
<translation>要退回这些工作：annotator disputes send-back "{file}" --outdated</translation>
</message>
<message>
<source>In force</source>
<translation>现行</translation>
</message>
<message>
<source>Name an item, a system, or both.</source>
<translation>请指定题目、系统，或两者都指定。</translation>
</message>
<message>
<source>Importing…</source>
<translation>正在导入…</translation>
</message>
<message>
<source>The files hold nothing that the project does not have.</source>
<translation>文件中没有项目尚未包含的内容。</translation>
</message>
<message>
<source>Would import {what}.</source>
<translation>将导入 {what}。</translation>
</message>
<message>
<source>Imported {what}.</source>
<translation>已导入 {what}。</translation>
</message>
<message>
<source>{file}: the name must end in one of {known}.</source>
<translation>{file}：文件名必须以 {known} 之一结尾。</translation>
</message>
<message>
<source>These tables have different columns. Save the mapping of one at a time.</source>
<translation>这些表的列不同。请一次保存一张表的列映射。</translation>
</message>
<message>
<source>{name}: {n} row</source>
<translation>{name}：{n} 行</translation>
</message>
<message>
<source>{name}: {n} rows</source>
<translation>{name}：{n} 行</translation>
</message>
<message>
<source>Read as</source>
<translation>读作</translation>
</message>
<message>
<source>First value</source>
<translation>首个值</translation>
</message>
<message>
<source>taken</source>
<translation>已采用</translation>
</message>
<message>
<source>left</source>
<translation>未采用</translation>
</message>
<message>
<source>Item {item}, by {system}. Annotators see neither name.</source>
<translation>题目 {item}，来自 {system}。标注员看不到这两个名称。</translation>
</message>
<message>
<source>Question</source>
<translation>问题</translation>
</message>
<message>
<source>Passages</source>
<translation>检索段落</translation>
</message>
<message>
<source>Answer</source>
<translation>回答</translation>
</message>
<message>
<source>Reference answer</source>
<translation>参考答案</translation>
</message>
<message>
<source>No batch in this project is called “{name}”.</source>
<translation>本项目中没有名为“{name}”的批次。</translation>
</message>
<message>
<source>Severity</source>
<translation>宽严度</translation>
</message>
<message>
<source>People</source>
<translation>人员</translation>
</message>
<message>
<source>Flags</source>
<translation>异常</translation>
</message>
<message>
<source>Skips</source>
<translation>跳过</translation>
</message>
<message>
<source>Differ on</source>
<translation>分歧维度</translation>
</message>
<message>
<source>Nothing is disputed.</source>
<translation>没有分歧。</translation>
</message>
<message>
<source>Another look</source>
<translation>需复查</translation>
</message>
<message>
<source>Accepted</source>
<translation>已采纳</translation>
</message>
<message>
<source>Decided</source>
<translation>已裁定</translation>
</message>
<message>
<source>Took back {n} accepted label</source>
<translation>撤回了 {n} 个已采纳的标签</translation>
</message>
<message>
<source>Took back {n} accepted labels</source>
<translation>撤回了 {n} 个已采纳的标签</translation>
</message>
<message>
<source>Annotator</source>
<translation>标注员</translation>
</message>
<message>
<source>Verdict</source>
<translation>结论</translation>
</message>
<message>
<source>Comment</source>
<translation>备注</translation>
</message>
<message>
<source>Skipped: {reason}</source>
<translation>已跳过：{reason}</translation>
</message>
<message>
<source>Flagged: {note}</source>
<translation>已上报：{note}</translation>
</message>
<message>
<source>Give --score for each dimension, or --verdict, or --take-back.</source>
<translation>请为每个维度给出 --score，或给出 --verdict 或 --take-back。</translation>
</message>
<message>
<source>Give an id, or --outdated.</source>
<translation>请给出编号或 --outdated。</translation>
</message>
<message>
<source>Exporting…</source>
<translation>正在导出…</translation>
</message>
<message>
<source>Writing the report</source>
<translation>正在生成报告</translation>
</message>
<message>
<source>{what} (undone)</source>
<translation>{what}（已撤销）</translation>
</message>
<message>
<source>When</source>
<translation>时间</translation>
</message>
<message>
<source>What</source>
<translation>内容</translation>
</message>
<message>
<source>Undid: {what}</source>
<translation>已撤销：{what}</translation>
</message>
<message>
<source>Redid: {what}</source>
<translation>已重做：{what}</translation>
</message>
<message>
<source>Undone</source>
<translation>已撤销</translation>
</message>
<message>
<source>Files</source>
<translation>文件</translation>
</message>
<message>
<source>Brought</source>
<translation>导入的内容</translation>
</message>
<message>
<source>Undid the import of {files}.</source>
<translation>已撤销对 {files} 的导入。</translation>
</message>
<message>
<source>Redid the import of {files}.</source>
<translation>已重做对 {files} 的导入。</translation>
</message>
<message>
<source>No rater here is marked as a judge. Give the judges' file after --judge-file.</source>
<translation>这里没有标为模型评审的评分人。请在 --judge-file 后给出模型评审的文件。</translation>
</message>
<message>
<source>Checking</source>
<translation>正在核验</translation>
</message>
<message>
<source>{file} is a template of another kind: {kind}.</source>
<translation>{file} 是另一类模板：{kind}。</translation>
</message>
<message>
<source>{name} counts again.</source>
<translation>{name} 已重新计入。</translation>
</message>
<message>
<source>{name} is left out.</source>
<translation>{name} 已被排除。</translation>
</message>
<message>
<source>Key</source>
<translation>密钥</translation>
</message>
<message>
<source>The key is removed.</source>
<translation>密钥已删除。</translation>
</message>
<message>
<source>The key is in the system keyring.</source>
<translation>密钥已存入系统密钥环。</translation>
</message>
<message>
<source>--temperature takes NUMBER or CATEGORY=NUMBER, not “{text}”.</source>
<translation>--temperature 应为“数字”或“类别=数字”，而不是“{text}”。</translation>
</message>
<message>
<source>Advantage probability {advantage}, winning rate {rate}, at epsilon {epsilon}.</source>
<translation>优势概率 {advantage}，胜率 {rate}，ε 为 {epsilon}。</translation>
</message>
<message>
<source>Worst disagreements</source>
<translation>最大的分歧</translation>
</message>
<message>
<source>Dimension</source>
<translation>维度</translation>
</message>
<message>
<source>Compared</source>
<translation>已比较</translation>
</message>
<message>
<source>Same label</source>
<translation>标签相同</translation>
</message>
<message>
<source>Alpha with people</source>
<translation>与人工的 alpha</translation>
</message>
<message>
<source>Alpha among people</source>
<translation>人工之间的 alpha</translation>
</message>
<message>
<source>Leniency</source>
<translation>宽松度</translation>
</message>
<message>
<source>Length bias</source>
<translation>长度偏差</translation>
</message>
<message>
<source>{name}: people in rows, the judge in columns</source>
<translation>{name}：行为人工，列为模型评审</translation>
</message>
<message>
<source>Judge with people</source>
<translation>模型评审与人工</translation>
</message>
<message>
<source>Among people</source>
<translation>人工之间</translation>
</message>
<message>
<source>Status</source>
<translation>状态</translation>
</message>
<message>
<source>Alias</source>
<translation>别名</translation>
</message>
<message>
<source>Provider</source>
<translation>提供方</translation>
</message>
<message>
<source>Released</source>
<translation>发布日期</translation>
</message>
<message>
<source>Reason</source>
<translation>理由</translation>
</message>
<message>
<source>Setting</source>
<translation>设置项</translation>
</message>
<message>
<source>Value</source>
<translation>值</translation>
</message>
<message>
<source>Date</source>
<translation>日期</translation>
</message>
<message>
<source>Change</source>
<translation>更改</translation>
</message>
<message>
<source>Scrubbing</source>
<translation>正在脱敏</translation>
</message>
<message>
<source>Voter</source>
<translation>投票人</translation>
</message>
<message>
<source>Pay</source>
<translation>报酬</translation>
</message>
<message>
<source>Working</source>
<translation>计算过程</translation>
</message>
<message>
<source>Total</source>
<translation>总分</translation>
</message>
<message>
<source>Marks per answer</source>
<translation>平均每个回答的错误标记数</translation>
</message>
<message>
<source>Error type</source>
<translation>错误类型</translation>
</message>
<message>
<source>Ranking</source>
<translation>排名</translation>
</message>
<message>
<source>There are no votes that count.</source>
<translation>没有可计入的投票。</translation>
</message>
<message>
<source>Stability</source>
<translation>稳定性</translation>
</message>
<message>
<source>Method</source>
<translation>方法</translation>
</message>
<message>
<source>Against</source>
<translation>对比对象</translation>
</message>
<message>
<source>Systems</source>
<translation>系统</translation>
</message>
<message>
<source>Spearman</source>
<translation>Spearman</translation>
</message>
<message>
<source>Kendall</source>
<translation>Kendall</translation>
</message>
<message>
<source>Style</source>
<translation>风格</translation>
</message>
<message>
<source>Rating points</source>
<translation>等级分</translation>
</message>
<message>
<source>{n} item</source>
<translation>{n} 道题目</translation>
</message>
<message>
<source>{n} items</source>
<translation>{n} 道题目</translation>
</message>
<message>
<source>{n} system</source>
<translation>{n} 个系统</translation>
</message>
<message>
<source>{n} systems</source>
<translation>{n} 个系统</translation>
</message>
<message>
<source>{n} answer</source>
<translation>{n} 个回答</translation>
</message>
<message>
<source>{n} answers</source>
<translation>{n} 个回答</translation>
</message>
<message>
<source>{n} rating</source>
<translation>{n} 条评分</translation>
</message>
<message>
<source>{n} ratings</source>
<translation>{n} 条评分</translation>
</message>
<message>
<source>{n} vote</source>
<translation>{n} 票</translation>
</message>
<message>
<source>{n} votes</source>
<translation>{n} 票</translation>
</message>
<message>
<source>, </source>
<translation>、</translation>
</message>
<message>
<source>Batch</source>
<translation>批次</translation>
</message>
<message>
<source>Size</source>
<translation>大小</translation>
</message>
<message>
<source>Assigned</source>
<translation>已分配</translation>
</message>
<message>
<source>Done</source>
<translation>已完成</translation>
</message>
<message>
<source>Next:</source>
<translation>下一步：</translation>
</message>
<message>
<source>Agreement among the simulated annotators:</source>
<translation>模拟标注员之间的一致性：</translation>
</message>
<message>
<source>The systems' mean scores:</source>
<translation>各系统的平均分：</translation>
</message>
<message>
<source>Exported the merged labels to {file}</source>
<translation>合并后的标签已导出到 {file}</translation>
</message>
<message>
<source>The project is {file}</source>
<translation>项目文件为 {file}</translation>
</message>
<message>
<source>To try the annotator's side, open {file}</source>
<translation>要以标注员身份体验，请打开 {file}</translation>
</message>
<message>
<source>A project like another takes that one's rubric and calibration set. Change them afterwards.</source>
<translation>仿照其他项目新建时，会沿用其评分标准和校准集。请在创建后再修改。</translation>
</message>
<message>
<source>Created {file}. Next, import answers.</source>
<translation>已创建 {file}。下一步请导入回答。</translation>
</message>
<message>
<source>{file}: there is no such file.</source>
<translation>{file}：没有这个文件。</translation>
</message>
<message>
<source>Either restore a backup or undo the last restore, not both.</source>
<translation>恢复备份与撤销上次恢复只能选择一项。</translation>
</message>
<message>
<source>{file} has no backup number {n}.</source>
<translation>{file} 没有第 {n} 号备份。</translation>
</message>
<message>
<source>Restored the backup of {time}.</source>
<translation>已恢复 {time} 的备份。</translation>
</message>
<message>
<source>Before a restore</source>
<translation>恢复之前的状态</translation>
</message>
<message>
<source>Time</source>
<translation>时间</translation>
</message>
<message>
<source>File</source>
<translation>文件</translation>
</message>
<message>
<source>These come back:</source>
<translation>以下操作会被找回：</translation>
</message>
<message>
<source>The file that it replaced is kept as {file}</source>
<translation>被替换的文件已保留为 {file}</translation>
</message>
<message>
<source>To undo this: annotator backups "{file}" --undo-restore</source>
<translation>如需撤销：annotator backups "{file}" --undo-restore</translation>
</message>
<message>
<source>Name</source>
<translation>名称</translation>
</message>
<message>
<source>Scale</source>
<translation>分值范围</translation>
</message>
<message>
<source>Direction</source>
<translation>方向</translation>
</message>
<message>
<source>Weight</source>
<translation>权重</translation>
</message>
<message>
<source>Version</source>
<translation>版本</translation>
</message>
<message>
<source>Changed meaning</source>
<translation>含义有变</translation>
</message>
<message>
<source>The rubric has changed. Please score this again.</source>
<translation>评分标准已更改，请重新评分。</translation>
</message>
<message>
<source>The rubric is unchanged.</source>
<translation>评分标准没有变化。</translation>
</message>
<message>
<source>The rubric is now at version {number}.</source>
<translation>评分标准现为第 {number} 版。</translation>
</message>
<message>
<source>Sent back {n} rating.</source>
<translation>已退回 {n} 条评分。</translation>
</message>
<message>
<source>Sent back {n} ratings.</source>
<translation>已退回 {n} 条评分。</translation>
</message>
<message>
<source>Have them scored again</source>
<translation>退回重评</translation>
</message>
<message>
<source>Calibration examples whose gold needs review: {n}.</source>
<translation>金标准需要复核的校准样例：{n} 个。</translation>
</message>
<message>
<source>{file}: the name must end in .toml or .json.</source>
<translation>{file}：文件名必须以 .toml 或 .json 结尾。</translation>
</message>
<message>
<source>--map takes FIELD=COLUMN, not “{text}”. The fields are: {fields}.</source>
<translation>--map 应为“字段=列名”，而不是“{text}”。可用字段：{fields}。</translation>
</message>
<message>
<source>{option} takes {form}, not “{text}”.</source>
<translation>{option} 的格式是 {form}，而不是“{text}”。</translation>
</message>
<message>
<source>Name at least one annotator.</source>
<translation>请至少指定一名标注员。</translation>
</message>
<message>
<source>To see more: annotator blindness "{file}"</source>
<translation>查看详情：annotator blindness "{file}"</translation>
</message>
<message>
<source>{batch}: {n} answer or pair.</source>
<translation>{batch}：{n} 个回答或回答对。</translation>
</message>
<message>
<source>{batch}: {n} answers or pairs.</source>
<translation>{batch}：{n} 个回答或回答对。</translation>
</message>
<message>
<source>Expected hours</source>
<translation>预计用时（小时）</translation>
</message>
<message>
<source>Write new packs to pass this on.</source>
<translation>请生成新的任务包以传达此变更。</translation>
</message>
<message>
<source>No work was moved.</source>
<translation>没有转移任何任务。</translation>
</message>
<message>
<source>Give --system and --set together.</source>
<translation>--system 和 --set 须同时给出。</translation>
</message>
<message>
<source>Answers that name it</source>
<translation>提及该名称的回答</translation>
</message>
<message>
<source>Names</source>
<translation>名称</translation>
</message>
<message>
<source>Writing packs</source>
<translation>正在生成任务包</translation>
</message>
<message>
<source>Open pack</source>
<translation>公开任务包</translation>
</message>
<message>
<source>Tasks</source>
<translation>任务</translation>
</message>
<message>
<source>Each person needs their code, sent by another way: annotator people code "{file}" NAME</source>
<translation>每个人都需要自己的口令，请另行发送：annotator people code "{file}" NAME</translation>
</message>
<message>
<source>Everyone's pack is up to date.</source>
<translation>所有人的任务包都是最新的。</translation>
</message>
<message>
<source>Joined “{old}” with “{new}”</source>
<translation>将“{old}”并入“{new}”</translation>
</message>
<message>
<source>Renamed “{old}” to “{new}”</source>
<translation>将“{old}”改名为“{new}”</translation>
</message>
<message>
<source>Counted {name} as a judge</source>
<translation>将 {name} 计为模型评审</translation>
</message>
<message>
<source>Counted {name} as a person</source>
<translation>将 {name} 计为真人</translation>
</message>
<message>
<source>Cancelled. The next packs take back {n} task.</source>
<translation>已取消。下一批任务包会收回 {n} 项任务。</translation>
</message>
<message>
<source>Cancelled. The next packs take back {n} tasks.</source>
<translation>已取消。下一批任务包会收回 {n} 项任务。</translation>
</message>
<message>
<source>Masking is on.</source>
<translation>遮蔽已开启。</translation>
</message>
<message>
<source>Masking is off.</source>
<translation>遮蔽已关闭。</translation>
</message>
<message>
<source>{n} answer names its own system.</source>
<translation>{n} 个回答提到了自己的系统名称。</translation>
</message>
<message>
<source>{n} answers name their own system.</source>
<translation>{n} 个回答提到了自己的系统名称。</translation>
</message>
<message>
<source>Hidden opening: {phrase}</source>
<translation>已隐藏的开头：{phrase}</translation>
</message>
<message>
<source>Hidden ending: {phrase}</source>
<translation>已隐藏的结尾：{phrase}</translation>
</message>
<message>
<source>No opening or ending is nearly unique to one system.</source>
<translation>没有发现几乎只属于某个系统的开头或结尾。</translation>
</message>
<message>
<source>Nobody has returned production work yet.</source>
<translation>还没有人回传正式标注。</translation>
</message>
<message>
<source>{n} spot check is left to score.</source>
<translation>还有 {n} 条抽查待评分。</translation>
</message>
<message>
<source>{n} spot checks are left to score.</source>
<translation>还有 {n} 条抽查待评分。</translation>
</message>
<message>
<source>One answer takes scores, and a pair takes a verdict.</source>
<translation>单个回答需要给出分数，成对的回答需要给出结论。</translation>
</message>
<message>
<source>Scores</source>
<translation>分数</translation>
</message>
<message>
<source>Trial</source>
<translation>试标</translation>
</message>
<message>
<source>Stage</source>
<translation>阶段</translation>
</message>
<message>
<source>Checks</source>
<translation>检查</translation>
</message>
<message>
<source>Pace</source>
<translation>速度</translation>
</message>
<message>
<source>Last return</source>
<translation>最近回传</translation>
</message>
<message>
<source>Expected finish</source>
<translation>预计完成</translation>
</message>
<message>
<source>{name} (left out)</source>
<translation>{name}（已排除）</translation>
</message>
<message>
<source>The old code is revoked. Write them a new pack, which also removes the old ones from its folder.</source>
<translation>旧口令已作废。请为其生成新任务包，同一文件夹里的旧任务包会随之删除。</translation>
</message>
<message>
<source>Computers</source>
<translation>电脑数</translation>
</message>
<message>
<source>Voters on one computer</source>
<translation>同一台电脑上的投票人</translation>
</message>
<message>
<source>Who</source>
<translation>人员</translation>
</message>
<message>
<source>Merging</source>
<translation>正在合并</translation>
</message>
<message>
<source>Added</source>
<translation>新增</translation>
</message>
<message>
<source>Nothing new</source>
<translation>没有新内容</translation>
</message>
<message>
<source>Qualified: {names}</source>
<translation>已合格：{names}</translation>
</message>
<message>
<source>Out of attempts: {names}</source>
<translation>机会已用完：{names}</translation>
</message>
<message>
<source>To accept or refuse it: annotator waiting PROJECT</source>
<translation>接受或拒绝请用：annotator waiting PROJECT</translation>
</message>
<message>
<source>{n} conflict is open.</source>
<translation>有 {n} 处冲突待处理。</translation>
</message>
<message>
<source>{n} conflicts are open.</source>
<translation>有 {n} 处冲突待处理。</translation>
</message>
<message>
<source>Give either --accept or --refuse.</source>
<translation>--accept 和 --refuse 只能用其中一个。</translation>
</message>
<message>
<source>Refused</source>
<translation>已拒绝</translation>
</message>
<message>
<source>Waiting</source>
<translation>待定</translation>
</message>
<message>
<source>Work</source>
<translation>任务</translation>
</message>
<message>
<source>How it came</source>
<translation>来源</translation>
</message>
<message>
<source>State</source>
<translation>状态</translation>
</message>
<message>
<source>No work is waiting.</source>
<translation>没有待定的工作。</translation>
</message>
<message>
<source>Give --settle and --keep together.</source>
<translation>--settle 和 --keep 须同时给出。</translation>
</message>
<message>
<source>The choice marked * counts until you settle.</source>
<translation>处理之前，以标有 * 的版本为准。</translation>
</message>
<message>
<source>There are no conflicts.</source>
<translation>没有冲突。</translation>
</message>
<message>
<source>Set aside: {record}</source>
<translation>已搁置：{record}</translation>
</message>
<message>
<source>Arena policy</source>
<translation>竞技场规则</translation>
</message>
<message>
<source>Settle the order</source>
<translation>确定名次</translation>
</message>
<message>
<source>Uniform</source>
<translation>均匀抽样</translation>
</message>
<message>
<source>Draws a public system more often the higher its score and the wider its interval.</source>
<translation>公开系统的得分越高、区间越宽，被抽中的次数越多。</translation>
</message>
<message>
<source>Spends the votes on systems whose order is still in doubt.</source>
<translation>把投票集中在名次尚不确定的系统上。</translation>
</message>
<message>
<source>Draws every pair of systems equally often.</source>
<translation>每一对系统被抽中的次数相同。</translation>
</message>
<message>
<source>Public</source>
<translation>公开</translation>
</message>
<message>
<source>Unreleased</source>
<translation>未发布</translation>
</message>
<message>
<source>Retired</source>
<translation>已退役</translation>
</message>
<message>
<source>Access cannot end before the release.</source>
<translation>停止访问的日期不能早于发布日期。</translation>
</message>
<message>
<source>Reweighting and style control are options of Bradley–Terry.</source>
<translation>重新加权和风格控制是 Bradley–Terry 的选项。</translation>
</message>
<message>
<source>Its result goes to its provider alone.</source>
<translation>其结果只提供给它的提供方。</translation>
</message>
<message>
<source>The released version differs from the tested one.</source>
<translation>发布的版本与受测版本不同。</translation>
</message>
<message>
<source>Access ended on {day}, within {days} days of release.</source>
<translation>已于 {day} 停止访问，距发布不足 {days} 天。</translation>
</message>
<message>
<source>Access ended on {day}.</source>
<translation>已于 {day} 停止访问。</translation>
</message>
<message>
<source>It takes no more votes.</source>
<translation>不再接受投票。</translation>
</message>
<message>
<source>It has {n} vote of the {needed} needed.</source>
<translation>已有 {n} 票，需要 {needed} 票。</translation>
</message>
<message>
<source>It has {n} votes of the {needed} needed.</source>
<translation>已有 {n} 票，需要 {needed} 票。</translation>
</message>
<message>
<source>An example needs a question.</source>
<translation>请填写样例的问题。</translation>
</message>
<message>
<source>An example has one answer and its scores, or two answers and a verdict.</source>
<translation>样例应包含一个回答及其分数，或两个回答及一个结论。</translation>
</message>
<message>
<source>A gold verdict is a, b, both_good or both_bad.</source>
<translation>金标准结论应为 a、b、both_good 或 both_bad。</translation>
</message>
<message>
<source>The gold for “{key}” needs a reason.</source>
<translation>“{key}”的金标准需要理由。</translation>
</message>
<message>
<source>The second gold for “{key}” needs a first, and must differ from it.</source>
<translation>“{key}”须先有金标准分数，才能设第二个可接受的分数，且两者不能相同。</translation>
</message>
<message>
<source>it has no score for {name}</source>
<translation>缺少“{name}”的分数</translation>
</message>
<message>
<source>Examples {first} and {second} are the same.</source>
<translation>样例 {first} 与样例 {second} 相同。</translation>
</message>
<message>
<source>Optional</source>
<translation>可选</translation>
</message>
<message>
<source>Required for a low score</source>
<translation>给低分时必须标记</translation>
</message>
<message>
<source>Every error must be marked</source>
<translation>必须标出每一处错误</translation>
</message>
<message>
<source>No type</source>
<translation>未分类</translation>
</message>
<message>
<source>the rubric has no error type “{key}”</source>
<translation>评分标准中没有错误类型“{key}”</translation>
</message>
<message>
<source>the rubric has no severity “{key}”</source>
<translation>评分标准中没有严重程度“{key}”</translation>
</message>
<message>
<source>The error type or severity “{key}” needs a name.</source>
<translation>错误类型或严重程度“{key}”需要名称。</translation>
</message>
<message>
<source>Two error types or severities have the key “{key}”.</source>
<translation>有两个错误类型或严重程度的标识都是“{key}”。</translation>
</message>
<message>
<source>{name}: the rubric has no dimension “{key}”.</source>
<translation>{name}：评分标准中没有维度“{key}”。</translation>
</message>
<message>
<source>{name}: the rubric has no severity “{key}”.</source>
<translation>{name}：评分标准中没有严重程度“{key}”。</translation>
</message>
<message>
<source>A is better</source>
<translation>A 更好</translation>
</message>
<message>
<source>B is better</source>
<translation>B 更好</translation>
</message>
<message>
<source>Both are good</source>
<translation>都好</translation>
</message>
<message>
<source>Both are bad</source>
<translation>都不好</translation>
</message>
<message>
<source>Tie</source>
<translation>平局</translation>
</message>
<message>
<source>Choosing the worse answer as the better one counts as two misses, which left too few matches.</source>
<translation>把较差的回答选成较好的，算作两次不吻合，因此吻合数不足。</translation>
</message>
<message>
<source>You lean towards answer {side}.</source>
<translation>您偏向于选择回答 {side}。</translation>
</message>
<message>
<source>You tend to be harsh: {n} of your scores were below the gold.</source>
<translation>您的评分偏严：有 {n} 个分数低于金标准。</translation>
</message>
<message>
<source>You tend to be lenient: {n} of your scores were above the gold.</source>
<translation>您的评分偏宽：有 {n} 个分数高于金标准。</translation>
</message>
<message>
<source>{n} of {total} matched the gold; passing takes {needed}.</source>
<translation>{total} 个中有 {n} 个与金标准吻合；通过需要 {needed} 个。</translation>
</message>
<message>
<source>Agreement beyond chance (kappa) was {value}; passing takes {needed}.</source>
<translation>排除偶然因素后的一致性（kappa）为 {value}；通过需要 {needed}。</translation>
</message>
<message>
<source>Your choice never changed, though the gold did.</source>
<translation>金标准各不相同，您的选择却始终未变。</translation>
</message>
<message>
<source>You chose “{choice}” every time.</source>
<translation>您每次都选了“{choice}”。</translation>
</message>
<message>
<source>You chose “{given}” where the gold was “{gold}” {n} times.</source>
<translation>有 {n} 次金标准为“{gold}”，而您选了“{given}”。</translation>
</message>
<message>
<source>Itemized, on the rubric</source>
<translation>按评分标准分项评分</translation>
</message>
<message>
<source>Pairwise, in both orders</source>
<translation>成对比较，两种顺序各一次</translation>
</message>
<message>
<source>Rule-calibrated, 1 to 10</source>
<translation>规则校准评分，1 至 10 分</translation>
</message>
<message>
<source>Yes or no on images</source>
<translation>图像的是/否判断</translation>
</message>
<message>
<source>This kind of template has no place called {place}.</source>
<translation>此类模板没有名为 {place} 的占位符。</translation>
</message>
<message>
<source>{place} may be used at most {most} times.</source>
<translation>{place} 最多可使用 {most} 次。</translation>
</message>
<message>
<source>The template needs the place {place}.</source>
<translation>模板需要占位符 {place}。</translation>
</message>
<message>
<source>The two orders disagree on {count} of {n} pair.</source>
<translation>{n} 对回答中，有 {count} 对在两种顺序下结论不同。</translation>
</message>
<message>
<source>The two orders disagree on {count} of {n} pairs.</source>
<translation>{n} 对回答中，有 {count} 对在两种顺序下结论不同。</translation>
</message>
<message>
<source>{n} error was marked.</source>
<translation>标出了 {n} 处错误。</translation>
</message>
<message>
<source>{n} errors were marked.</source>
<translation>标出了 {n} 处错误。</translation>
</message>
<message>
<source>{n} quotation was dropped, because it is not in the answer.</source>
<translation>有 {n} 条引文不在回答中，已舍弃。</translation>
</message>
<message>
<source>{n} quotations were dropped, because they are not in the answers.</source>
<translation>有 {n} 条引文不在回答中，已舍弃。</translation>
</message>
<message>
<source>on a dropped item</source>
<translation>属于已弃用的题目</translation>
</message>
<message>
<source>on an answer that was removed, or whose import was undone</source>
<translation>所评回答已移除，或其导入已撤销</translation>
</message>
<message>
<source>given on another text of the question or answer</source>
<translation>针对的是题目或回答的另一版文本</translation>
</message>
<message>
<source>cast on a pair whose conversations differ, while only one of them was shown</source>
<translation>两侧对话不同，但投票时只显示了其中一侧</translation>
</message>
<message>
<source>imported, but replaced by what their rater returned from a pack</source>
<translation>来自导入，但已被该评分人从任务包回传的结果取代</translation>
</message>
<message>
<source>between two systems that are now one</source>
<translation>所比较的两个系统现已合为一个</translation>
</message>
<message>
<source>by an annotator whom the lead left out</source>
<translation>来自被组长排除的标注员</translation>
</message>
<message>
<source>by an annotator who has not qualified</source>
<translation>来自尚未合格的标注员</translation>
</message>
<message>
<source>given under another meaning of the rubric</source>
<translation>给出时评分标准的含义与现在不同</translation>
</message>
<message>
<source>hidden repeats</source>
<translation>属于隐藏复测</translation>
</message>
<message>
<source>on hidden gold</source>
<translation>属于隐藏金标准</translation>
</message>
<message>
<source>from a pilot</source>
<translation>来自试点</translation>
</message>
<message>
<source>by a second judge</source>
<translation>来自第二评审</translation>
</message>
<message>
<source>by public voters with too few votes</source>
<translation>来自票数过少的公众投票人</translation>
</message>
<message>
<source>(the whole answer)</source>
<translation>（整个回答）</translation>
</message>
<message>
<source>{n} example does not fit the rubric, and is not used until it is mended.</source>
<translation>有 {n} 个样例不符合评分标准，修正之前不会使用。</translation>
</message>
<message>
<source>{n} examples do not fit the rubric, and are not used until they are mended.</source>
<translation>有 {n} 个样例不符合评分标准，修正之前不会使用。</translation>
</message>
<message>
<source>The examples' marks do not fit the rubric: {fault}.</source>
<translation>样例中的错误标记与评分标准不符：{fault}。</translation>
</message>
<message>
<source>There are no study examples, so annotators learn from the rubric alone.</source>
<translation>没有学习样例，标注员只能依靠评分标准学习。</translation>
</message>
<message>
<source>There are no usable trial examples, so no trial tests the annotators.</source>
<translation>没有可用的试标样例，因此无法考核标注员。</translation>
</message>
<message>
<source>Someone who only guesses would pass about {rate} of the time. Use more examples in an attempt, or raise the thresholds.</source>
<translation>仅靠猜测的人约有 {rate} 的概率通过。请增加每次试标的样例数，或提高门槛。</translation>
</message>
<message>
<source>The trial pool holds {usable} of the {wanted} examples needed for every attempt to show {size} unseen ones.</source>
<translation>要让每次试标都有 {size} 个未见过的样例，共需 {wanted} 个，而试标题库只有 {usable} 个。</translation>
</message>
<message>
<source>{name}: no trial example tests it.</source>
<translation>{name}：没有试标样例考查此维度。</translation>
</message>
<message>
<source>{name}: no trial example has the gold {scores}.</source>
<translation>{name}：没有金标准为 {scores} 的试标样例。</translation>
</message>
<message>
<source>{name}: some attempts never show the gold {scores}.</source>
<translation>{name}：有时试标中不会出现金标准 {scores}。</translation>
</message>
<message>
<source>{name}: an attempt tests it on fewer than {n} examples.</source>
<translation>{name}：一次试标中考查此维度的样例少于 {n} 个。</translation>
</message>
<message>
<source>{name}: the gold hardly varies within an attempt, so the gate cannot tell care from habit.</source>
<translation>{name}：一次试标中的金标准几乎都相同，分不出是认真评分还是习惯性地给同一个分数。</translation>
</message>
<message>
<source>The marked words “{quote}” are not in the answer. Copy them exactly.</source>
<translation>回答中没有所标记的文字“{quote}”。请逐字照抄。</translation>
</message>
<message>
<source>The marked words “{quote}” need an occurrence from 1 to {count}, or a longer quote.</source>
<translation>请用 occurrence（1 至 {count}）指明所标记的文字“{quote}”是第几处，或引用更长的文字。</translation>
</message>
<message>
<source>A mark is on side b, but the example has one answer.</source>
<translation>有一处错误标记在 b 侧，但该样例只有一个回答。</translation>
</message>
<message>
<source>A mark on a pair needs its side, a or b.</source>
<translation>成对回答上的错误标记须指明在 a 侧还是 b 侧。</translation>
</message>
<message>
<source>Mean score</source>
<translation>平均分</translation>
</message>
<message>
<source>Bradley–Terry</source>
<translation>Bradley–Terry</translation>
</message>
<message>
<source>Points</source>
<translation>积分</translation>
</message>
<message>
<source>Elo</source>
<translation>Elo</translation>
</message>
<message>
<source>Error penalty</source>
<translation>错误罚分</translation>
</message>
<message>
<source>Mean of the dimensions</source>
<translation>各维度平均分</translation>
</message>
<message>
<source>LLMEval-2 total</source>
<translation>LLMEval-2 总分</translation>
</message>
<message>
<source>AlignBench total</source>
<translation>AlignBench 总分</translation>
</message>
<message>
<source>Trained</source>
<translation>受训标注员</translation>
</message>
<message>
<source>Crowd</source>
<translation>众包</translation>
</message>
<message>
<source>Simulated</source>
<translation>模拟</translation>
</message>
<message>
<source>Imported</source>
<translation>导入</translation>
</message>
<message>
<source>Reasoning</source>
<translation>推理</translation>
</message>
<message>
<source>Language skills</source>
<translation>语言能力</translation>
</message>
<message>
<source>Listed</source>
<translation>已上榜</translation>
</message>
<message>
<source>Too few votes</source>
<translation>票数不足</translation>
</message>
<message>
<source>Delisted</source>
<translation>已除名</translation>
</message>
<message>
<source>Length</source>
<translation>长度</translation>
</message>
<message>
<source>Headings</source>
<translation>标题</translation>
</message>
<message>
<source>Bold spans</source>
<translation>加粗文字</translation>
</message>
<message>
<source>List items</source>
<translation>列表项</translation>
</message>
<message>
<source>Preliminary</source>
<translation>初步结果</translation>
</message>
<message>
<source>Group {number}</source>
<translation>第 {number} 组</translation>
</message>
<message>
<source>{rank} in group {group}</source>
<translation>第 {group} 组第 {rank} 名</translation>
</message>
<message>
<source>Yes or no</source>
<translation>是或否</translation>
</message>
<message>
<source>Yes is better</source>
<translation>“是”更好</translation>
</message>
<message>
<source>No is better</source>
<translation>“否”更好</translation>
</message>
<message>
<source>Higher is better</source>
<translation>越高越好</translation>
</message>
<message>
<source>Lower is better</source>
<translation>越低越好</translation>
</message>
<message>
<source>N/A</source>
<translation>不适用</translation>
</message>
<message>
<source>Yes</source>
<translation>是</translation>
</message>
<message>
<source>No</source>
<translation>否</translation>
</message>
<message>
<source>The dimension “{name}” needs a name.</source>
<translation>维度“{name}”需要名称。</translation>
</message>
<message>
<source>“{key}” is a column of exports, so it cannot be a dimension's key.</source>
<translation>“{key}”是导出文件的列名，不能用作维度的标识。</translation>
</message>
<message>
<source>{name}: a yes/no scale runs from 0 to 1.</source>
<translation>{name}：是/否量表的取值为 0 到 1。</translation>
</message>
<message>
<source>{name}: classes must differ, and their scale runs from 1 to their number.</source>
<translation>{name}：各类别不能重复，量表应从 1 到类别的个数。</translation>
</message>
<message>
<source>{name}: a scale has from 2 to {most} points.</source>
<translation>{name}：量表应有 2 至 {most} 个分值。</translation>
</message>
<message>
<source>{name}: the anchor for {score} is off the scale.</source>
<translation>{name}：{score} 分的说明超出了分值范围。</translation>
</message>
<message>
<source>{name}: the score {score} needs an anchor text.</source>
<translation>{name}：{score} 分需要一条分值说明。</translation>
</message>
<message>
<source>A rubric needs at least one dimension.</source>
<translation>评分标准至少需要一个维度。</translation>
</message>
<message>
<source>Two dimensions have the key “{key}”.</source>
<translation>有两个维度的标识都是“{key}”。</translation>
</message>
<message>
<source>A rubric that requires marks needs at least one error type.</source>
<translation>要求标记错误的评分标准至少需要一个错误类型。</translation>
</message>
<message>
<source>the rubric has no dimension “{key}”</source>
<translation>评分标准中没有维度“{key}”</translation>
</message>
<message>
<source>{score} is off the {low}–{high} scale of {name}</source>
<translation>{score} 超出了“{name}”的分值范围 {low}–{high}</translation>
</message>
<message>
<source>Guidelines</source>
<translation>评分指南</translation>
</message>
<message>
<source>New: {name}</source>
<translation>新增：{name}</translation>
</message>
<message>
<source>Removed: {name}</source>
<translation>已删除：{name}</translation>
</message>
<message>
<source>Marking errors</source>
<translation>标记错误</translation>
</message>
<message>
<source>Error type: {name}</source>
<translation>错误类型：{name}</translation>
</message>
<message>
<source>Severity: {name}</source>
<translation>严重程度：{name}</translation>
</message>
<message>
<source>{name}: name</source>
<translation>{name}：名称</translation>
</message>
<message>
<source>{name}: question</source>
<translation>{name}：问题</translation>
</message>
<message>
<source>{name}: scale</source>
<translation>{name}：分值范围</translation>
</message>
<message>
<source>{name}: score {score}</source>
<translation>{name}：{score} 分</translation>
</message>
<message>
<source>{name}: direction</source>
<translation>{name}：方向</translation>
</message>
<message>
<source>{name}: weight in the total</source>
<translation>{name}：在总分中的权重</translation>
</message>
<message>
<source>{name}: applies to</source>
<translation>{name}：适用范围</translation>
</message>
<message>
<source>Every item</source>
<translation>所有题目</translation>
</message>
<message>
<source>Scrubbing finds details by their shape. It cannot catch people's names, postal addresses, birth dates, account names, passwords or facts that identify someone; numbers that are spelt out, split up or in a local format that it does not know; or keys of an unknown shape. It may also remove a harmless long number. Read the file before you share it.</source>
<translation>脱敏依据格式识别信息。它无法识别人名、邮寄地址、出生日期、账号名、密码或能指认个人的事实，也无法识别用文字写出、被拆开或采用未知地区格式的号码，以及格式未知的密钥。它也可能误删无害的长数字。分享之前请通读文件。</translation>
</message>
<message>
<source>Keys and tokens</source>
<translation>密钥和令牌</translation>
</message>
<message>
<source>E-mail addresses</source>
<translation>电子邮件地址</translation>
</message>
<message>
<source>Identity and card numbers</source>
<translation>身份证号和卡号</translation>
</message>
<message>
<source>Phone numbers</source>
<translation>电话号码</translation>
</message>
<message>
<source>No trial needed</source>
<translation>无需试标</translation>
</message>
<message>
<source>Not started</source>
<translation>未开始</translation>
</message>
<message>
<source>In trial</source>
<translation>试标中</translation>
</message>
<message>
<source>Qualified</source>
<translation>已合格</translation>
</message>
<message>
<source>Qualified in an earlier project</source>
<translation>已在以前的项目中合格</translation>
</message>
<message>
<source>Passed by the lead</source>
<translation>组长准予通过</translation>
</message>
<message>
<source>Out of attempts</source>
<translation>机会已用完</translation>
</message>
<message>
<source>{file} was written by a newer Annotator, in format {found}. This one reads up to format {known}: update Annotator to open it.</source>
<translation>{file} 由较新版本的 Annotator 以格式 {found} 写入。当前版本最高支持格式 {known}，请更新 Annotator 后再打开。</translation>
</message>
<message>
<source>{file} holds records from a newer version. Update Annotator to open it.</source>
<translation>{file} 含有较新版本写入的记录。请更新 Annotator 后再打开。</translation>
</message>
<message>
<source>Cancelled.</source>
<translation>已取消。</translation>
</message>
<message>
<source>…and {n} more problem.</source>
<translation>……另有 {n} 处错误。</translation>
</message>
<message>
<source>…and {n} more problems.</source>
<translation>……另有 {n} 处错误。</translation>
</message>
<message>
<source>{file} could not be written: {cause}</source>
<translation>无法写入 {file}：{cause}</translation>
</message>
<message>
<source>dimension {number}</source>
<translation>维度 {number}</translation>
</message>
<message>
<source>error type {number}</source>
<translation>第 {number} 个错误类型</translation>
</message>
<message>
<source>severity {number}</source>
<translation>第 {number} 个严重程度</translation>
</message>
<message>
<source>example {number}</source>
<translation>样例 {number}</translation>
</message>
<message>
<source>this field is missing</source>
<translation>缺少此字段</translation>
</message>
<message>
<source>there is no such field</source>
<translation>没有这个字段</translation>
</message>
<message>
<source>this must be text, in quotation marks</source>
<translation>必须是带引号的文本</translation>
</message>
<message>
<source>this must be a whole number</source>
<translation>必须是整数</translation>
</message>
<message>
<source>this must be a number</source>
<translation>这里必须是数字</translation>
</message>
<message>
<source>this must be {ge} or more</source>
<translation>这里不能小于 {ge}</translation>
</message>
<message>
<source>this must be {le} or less</source>
<translation>此项不能大于 {le}</translation>
</message>
<message>
<source>this must be true or false</source>
<translation>必须是 true 或 false</translation>
</message>
<message>
<source>this must be a list, in square brackets</source>
<translation>必须是用方括号括起的列表</translation>
</message>
<message>
<source>this must be a table of named values</source>
<translation>必须是键值表</translation>
</message>
<message>
<source>this must be one of {expected}</source>
<translation>必须是以下之一：{expected}</translation>
</message>
<message>
<source>this has more than the limit of {max_length} entries</source>
<translation>条目数超过上限 {max_length}</translation>
</message>
<message>
<source>this is a calibration set, not a rubric</source>
<translation>这是校准集，不是评分标准</translation>
</message>
<message>
<source>this is not a calibration set: it has no “examples”</source>
<translation>这不是校准集：其中没有“examples”</translation>
</message>
<message>
<source>{file} could not be written: an example's image is missing.</source>
<translation>无法写入 {file}：某个样例的图片缺失。</translation>
</message>
<message>
<source>there is no such file; the shipped names are {names}</source>
<translation>没有这个文件；内置的名称有 {names}</translation>
</message>
<message>
<source>the file is empty</source>
<translation>文件为空</translation>
</message>
<message>
<source>the file is nested more than {limit} levels deep</source>
<translation>文件的嵌套超过 {limit} 层</translation>
</message>
<message>
<source>line {number}</source>
<translation>第 {number} 行</translation>
</message>
<message>
<source>this is not valid JSON ({cause})</source>
<translation>不是有效的 JSON（{cause}）</translation>
</message>
<message>
<source>this is not valid TOML ({cause})</source>
<translation>不是有效的 TOML（{cause}）</translation>
</message>
<message>
<source>the file must hold one object with named fields</source>
<translation>文件必须包含一个带字段名的对象</translation>
</message>
<message>
<source>half of a character stands in the text “{start}”</source>
<translation>文本“{start}”中有不完整的字符</translation>
</message>
<message>
<source>a no-break or full-width space stands where a plain one is needed</source>
<translation>此处需要普通空格，却用了不换行空格或全角空格</translation>
</message>
<message>
<source>{found} stands where a plain {plain} is needed</source>
<translation>此处需要半角的 {plain}，却用了 {found}</translation>
</message>
<message>
<source>the field {name} is given twice</source>
<translation>字段 {name} 出现了两次</translation>
</message>
<message>
<source>there is no such file</source>
<translation>没有这个文件</translation>
</message>
<message>
<source>That is not the code for {name}. Check what you typed. If you have a new code, open your newest pack.</source>
<translation>这不是 {name} 的口令。请检查输入。如果您拿到的是新口令，请打开最新的任务包。</translation>
</message>
<message>
<source>{name} is sealed, and needs the code that your lead sent you.</source>
<translation>{name} 已加密，需要组长发给您的口令。</translation>
</message>
<message>
<source>{file} is not a pack, or is damaged or not fully copied. Ask for it again.</source>
<translation>{file} 不是任务包，或已损坏、未复制完整。请让组长重新发送。</translation>
</message>
<message>
<source>a pack may unpack to {total} MB, and {part} MB in any part but its answers; this one is larger</source>
<translation>任务包解压后最大 {total} MB，除回答外的每个部分最大 {part} MB；此任务包超出了上限</translation>
</message>
<message>
<source>this is not a return, or it is not fully copied</source>
<translation>不是回传文件，或未复制完整</translation>
</message>
<message>
<source>this return belongs to another project</source>
<translation>此回传文件属于另一个项目</translation>
</message>
<message>
<source>this return is damaged or not fully copied</source>
<translation>此回传文件已损坏或未复制完整</translation>
</message>
<message>
<source>it unpacks to more than the limit of {size} MB</source>
<translation>解压后超过 {size} MB 的上限</translation>
</message>
<message>
<source>this return is damaged, not fully copied, or was not written from a pack for {name}</source>
<translation>此回传文件已损坏、未复制完整，或并非出自 {name} 的任务包</translation>
</message>
<message>
<source>this return holds work that cannot be used ({detail})</source>
<translation>此回传文件含有无法使用的内容（{detail}）</translation>
</message>
<message>
<source>“{system}” already answers item “{item}” differently in {place}</source>
<translation>“{system}”在{place}对题目“{item}”已有不同的回答</translation>
</message>
<message>
<source>{n} answer was asked in other words than the rest of its item, and keeps its own question.</source>
<translation>有 {n} 个回答的提问措辞与同题的其他回答不同，已保留其各自的问题。</translation>
</message>
<message>
<source>{n} answers were asked in other words than the rest of their items, and keep their own questions.</source>
<translation>有 {n} 个回答的提问措辞与同题的其他回答不同，已保留其各自的问题。</translation>
</message>
<message>
<source>{n} answer is null: it has no text and cannot be assigned.</source>
<translation>有 {n} 个回答为 null：没有文本，无法分配。</translation>
</message>
<message>
<source>{n} answers are null: they have no text and cannot be assigned.</source>
<translation>有 {n} 个回答为 null：没有文本，无法分配。</translation>
</message>
<message>
<source>{n} answer is blank.</source>
<translation>{n} 个回答是空白的。</translation>
</message>
<message>
<source>{n} answers are blank.</source>
<translation>{n} 个回答是空白的。</translation>
</message>
<message>
<source>These columns vary within an item, so they were not kept: {names}.</source>
<translation>这些列在同一题目内取值不同，因此未保留：{names}。</translation>
</message>
<message>
<source>it differs from what {place} gives for item “{item}”</source>
<translation>与{place}中题目“{item}”的内容不同</translation>
</message>
<message>
<source>a name or id may have up to {most} characters</source>
<translation>名称或编号最多 {most} 个字符</translation>
</message>
<message>
<source>a spreadsheet has rounded the id “{value}”; format the column as text</source>
<translation>电子表格对编号“{value}”做了舍入；请把该列设为文本格式</translation>
</message>
<message>
<source>a name or id cannot hold a NUL character</source>
<translation>名称或编号不能包含 NUL 字符</translation>
</message>
<message>
<source>it is empty</source>
<translation>内容为空</translation>
</message>
<message>
<source>a text may have up to {most} characters</source>
<translation>文本最多 {most} 个字符</translation>
</message>
<message>
<source>“{value}” is not a score</source>
<translation>“{value}”不是分数</translation>
</message>
<message>
<source>the comma in “{value}” may mark decimals or thousands; use a point</source>
<translation>“{value}”中的逗号既可能是小数点也可能是千位分隔符；请使用小数点</translation>
</message>
<message>
<source>“{value}” is not a number of zero or more</source>
<translation>“{value}”不是大于或等于零的数字</translation>
</message>
<message>
<source>“{value}” is not a verdict (a, b, tie, both_good or both_bad)</source>
<translation>“{value}”不是有效的结论（a、b、tie、both_good 或 both_bad）</translation>
</message>
<message>
<source>it has {n} cell where the header has {wanted}</source>
<translation>此行有 {n} 个单元格，而表头有 {wanted} 个</translation>
</message>
<message>
<source>it has {n} cells where the header has {wanted}</source>
<translation>此行有 {n} 个单元格，而表头有 {wanted} 个</translation>
</message>
<message>
<source>a quotation mark is not closed, or text follows it; a quotation mark inside a cell must be doubled</source>
<translation>引号未闭合，或引号后还有文字；单元格内的引号须写两遍</translation>
</message>
<message>
<source>two columns are named “{name}”</source>
<translation>有两列都名为“{name}”</translation>
</message>
<message>
<source>{name}: the closing row “{label}” was left out.</source>
<translation>{name}：已略过末尾的“{label}”行。</translation>
</message>
<message>
<source>this is not an Inspect log, or it is damaged</source>
<translation>这不是 Inspect 日志，或文件已损坏</translation>
</message>
<message>
<source>this is not valid JSON ({detail})</source>
<translation>不是有效的 JSON（{detail}）</translation>
</message>
<message>
<source>this is not a record with named fields</source>
<translation>不是带字段名的记录</translation>
</message>
<message>
<source>Parquet files need another package: pip install pyarrow</source>
<translation>读写 Parquet 文件需要另装一个软件包：pip install pyarrow</translation>
</message>
<message>
<source>this is not a Parquet file, or it is damaged</source>
<translation>不是 Parquet 文件，或文件已损坏</translation>
</message>
<message>
<source>the sheet “{sheet}” is nearly empty, but reaches to row {row} and column {column}; delete the stray cells far from the table</source>
<translation>工作表“{sheet}”几乎是空的，却延伸到第 {row} 行、{column} 列；请删除远离表格的零散单元格</translation>
</message>
<message>
<source>cell {cell} holds the formula {formula} and no saved value; format it as text, or open and save the workbook in a spreadsheet</source>
<translation>单元格 {cell} 含有公式 {formula}，但没有保存的值；请将其设为文本格式，或用电子表格软件打开并重新保存</translation>
</message>
<message>
<source>cell {cell} holds the error {error}</source>
<translation>单元格 {cell} 含有错误 {error}</translation>
</message>
<message>
<source>this is not an xlsx workbook, or it is damaged or has a password</source>
<translation>不是 xlsx 工作簿，或文件已损坏、设有密码</translation>
</message>
<message>
<source>it has exactly the {most} characters that a cell holds, so the text was probably cut</source>
<translation>它恰好有 {most} 个字符，即单元格的上限，文本很可能已被截断</translation>
</message>
<message>
<source>the name “{name}” is reserved</source>
<translation>名称“{name}”为保留名称</translation>
</message>
<message>
<source>there is no question</source>
<translation>缺少问题文本</translation>
</message>
<message>
<source>it holds a list or an object, not a text</source>
<translation>其中是列表或对象，而不是文本</translation>
</message>
<message>
<source>Use “{name}”</source>
<translation>使用“{name}”</translation>
</message>
<message>
<source>Take it as JSON</source>
<translation>按 JSON 文本导入</translation>
</message>
<message>
<source>it is missing</source>
<translation>缺少此项</translation>
</message>
<message>
<source>“{value}” is not a use (study, trial or hidden)</source>
<translation>“{value}”不是有效的用途（study、trial 或 hidden）</translation>
</message>
<message>
<source>“{name}” is the answer</source>
<translation>“{name}”是回答</translation>
</message>
<message>
<source>These columns were read as systems' answers: {names}.</source>
<translation>这些列被读作各系统的回答：{names}。</translation>
</message>
<message>
<source>Each is an answer, and “{name}” is the reference</source>
<translation>每一项是一个回答，“{name}”是参考答案</translation>
</message>
<message>
<source>Each is an answer</source>
<translation>每一项是一个回答</translation>
</message>
<message>
<source>these columns may hold answers: {names}</source>
<translation>这些列可能是回答：{names}</translation>
</message>
<message>
<source>“{name}” is the reference</source>
<translation>“{name}”是参考答案</translation>
</message>
<message>
<source>Take them as answers</source>
<translation>作为回答导入</translation>
</message>
<message>
<source>Keep them as fields</source>
<translation>保留为字段</translation>
</message>
<message>
<source>Each is a rater</source>
<translation>每列是一位评分人</translation>
</message>
<message>
<source>several columns hold verdicts: {names}</source>
<translation>有多列含有结论：{names}</translation>
</message>
<message>
<source>“{first}” may hold the reference and “{second}” the system's answer</source>
<translation>“{first}”可能是参考答案，“{second}”可能是系统的回答</translation>
</message>
<message>
<source>“{first}” and “{second}” both look like the column “{field}”</source>
<translation>“{first}”和“{second}”都像是“{field}”列</translation>
</message>
<message>
<source>“{first}” differs in every row, so “{second}” may be the item's id</source>
<translation>“{first}”每行都不同，因此题目编号可能是“{second}”</translation>
</message>
<message>
<source>the file holds several lists of records</source>
<translation>文件中有多个记录列表</translation>
</message>
<message>
<source>Each is a dimension, by one rater</source>
<translation>每列是一个维度，同一人评分</translation>
</message>
<message>
<source>Each is a system, by one rater</source>
<translation>每列是一个系统，同一人评分</translation>
</message>
<message>
<source>these columns hold scores, but may each be a rater or a dimension: {names}</source>
<translation>这些列含有分数，但每列可能是一位评分人，也可能是一个维度：{names}</translation>
</message>
<message>
<source>these columns may each name a system and a dimension: {names}</source>
<translation>这些列的列名可能各含一个系统和一个维度：{names}</translation>
</message>
<message>
<source>A system and a dimension</source>
<translation>系统加维度</translation>
</message>
<message>
<source>Take them as dimensions</source>
<translation>作为维度导入</translation>
</message>
<message>
<source>these columns may hold scores too: {names}</source>
<translation>这些列可能也是分数：{names}</translation>
</message>
<message>
<source>these columns may hold places, where 1 is the best: {names}</source>
<translation>这些列可能是名次（1 为最好）：{names}</translation>
</message>
<message>
<source>these questions may be about the respondent, and not about an item: {names}</source>
<translation>这些问题问的可能是填写人自己，而不是某个题目：{names}</translation>
</message>
<message>
<source>Take them as items</source>
<translation>作为题目导入</translation>
</message>
<message>
<source>an image may have up to {size} MB</source>
<translation>图片最大 {size} MB</translation>
</message>
<message>
<source>this is not a PNG, JPEG, GIF or WebP image</source>
<translation>不是 PNG、JPEG、GIF 或 WebP 图片</translation>
</message>
<message>
<source>an image may have up to {pixels} pixels</source>
<translation>图片最多 {pixels} 像素</translation>
</message>
<message>
<source>an item may have up to {most} images</source>
<translation>每道题目最多 {most} 张图片</translation>
</message>
<message>
<source>images are not downloaded; save it beside the file</source>
<translation>不会下载图片；请把图片保存在该文件旁边</translation>
</message>
<message>
<source>Allow images from elsewhere</source>
<translation>允许其他位置的图片</translation>
</message>
<message>
<source>it lies outside the file's folder</source>
<translation>它不在该文件所在的文件夹内</translation>
</message>
<message>
<source>{n} question was known under another id, and joins that item.</source>
<translation>{n} 个问题已以其他编号存在，已并入相应题目。</translation>
</message>
<message>
<source>{n} questions were known under other ids, and join those items.</source>
<translation>{n} 个问题已以其他编号存在，已并入相应题目。</translation>
</message>
<message>
<source>Go by the ids</source>
<translation>以编号为准</translation>
</message>
<message>
<source>The ids differ between the rows of one question, so the rows were matched by their questions.</source>
<translation>同一问题的各行编号不同，因此已按问题文本匹配各行。</translation>
</message>
<message>
<source>the id “{item}” belongs to another question in {place}: “{question}”</source>
<translation>编号“{item}”在{place}中属于另一个问题：“{question}”</translation>
</message>
<message>
<source>the project</source>
<translation>项目</translation>
</message>
<message>
<source>Match by question</source>
<translation>按问题匹配</translation>
</message>
<message>
<source>Choose the column of questions</source>
<translation>选择问题所在的列</translation>
</message>
<message>
<source>Leave the answers out</source>
<translation>不导入回答</translation>
</message>
<message>
<source>no question is known for these ids, such as “{item}”; import the questions first, or with this file</source>
<translation>找不到这些编号（如“{item}”）对应的问题；请先导入问题，或与此文件一起导入</translation>
</message>
<message>
<source>no question has the id “{item}”</source>
<translation>没有编号为“{item}”的问题</translation>
</message>
<message>
<source>it holds no questions or answers, only the scores that the harness computed</source>
<translation>其中没有问题或回答，只有评测框架算出的分数</translation>
</message>
<message>
<source>the columns ({found}) are not those of answers, questions, ratings or votes</source>
<translation>这些列（{found}）不像是回答、题目、评分或投票</translation>
</message>
<message>
<source>Say what they hold</source>
<translation>指定各列的内容</translation>
</message>
<message>
<source>Choose the column</source>
<translation>选择列</translation>
</message>
<message>
<source>the column “{field}” is missing (found: {found})</source>
<translation>缺少“{field}”列（现有：{found}）</translation>
</message>
<message>
<source>Name it after the file</source>
<translation>以文件名命名</translation>
</message>
<message>
<source>Name it after the folder</source>
<translation>以文件夹名命名</translation>
</message>
<message>
<source>The scores were not taken: they were given on the rubric “{name}”.</source>
<translation>未导入分数：这些分数是按评分标准“{name}”给出的。</translation>
</message>
<message>
<source>these columns hold scores, but nothing names their rater: {names}</source>
<translation>这些列含有分数，但没有注明评分人：{names}</translation>
</message>
<message>
<source>The scores that the harness computed were left: {names}.</source>
<translation>未导入评测框架算出的分数：{names}。</translation>
</message>
<message>
<source>Take them as a judge's</source>
<translation>作为模型评审的分数导入</translation>
</message>
<message>
<source>Choose the dimension of “{name}”</source>
<translation>为“{name}”选择维度</translation>
</message>
<message>
<source>the rubric has no dimension {names} (it has {keys})</source>
<translation>评分标准中没有维度 {names}（现有：{keys}）</translation>
</message>
<message>
<source>the columns {names} mean the same dimension</source>
<translation>{names} 这几列表示同一个维度</translation>
</message>
<message>
<source>Choose the dimension</source>
<translation>选择维度</translation>
</message>
<message>
<source>nothing says which dimension the scores are for (the rubric has {keys})</source>
<translation>没有注明这些分数属于哪个维度（评分标准中有：{keys}）</translation>
</message>
<message>
<source>Leave out “{name}”</source>
<translation>略过“{name}”</translation>
</message>
<message>
<source>Leave these columns out</source>
<translation>略过这些列</translation>
</message>
<message>
<source>Name the rater</source>
<translation>填写评分人</translation>
</message>
<message>
<source>Name the system</source>
<translation>填写系统名称</translation>
</message>
<message>
<source>“{name}” is not a field</source>
<translation>“{name}”不是字段</translation>
</message>
<message>
<source>a place needs both a start and an end</source>
<translation>位置须同时有起点和终点</translation>
</message>
<message>
<source>the end comes before the start</source>
<translation>终点在起点之前</translation>
</message>
<message>
<source>{n} mark names no system, and was left out.</source>
<translation>有 {n} 处标记未指明系统，已略过。</translation>
</message>
<message>
<source>{n} marks name no system, and were left out.</source>
<translation>有 {n} 处标记未指明系统，已略过。</translation>
</message>
<message>
<source>No row says that someone looked and found nothing, so answers without errors are not counted. Such a row has no type, place or quote.</source>
<translation>没有任何一行表示“已检查但未发现错误”，因此没有错误的回答未被计入。这样的行不填类型、位置和引文。</translation>
</message>
<message>
<source>These error types are not in the rubric, and are kept as written: {names}.</source>
<translation>以下错误类型不在评分标准中，已按原样保留：{names}。</translation>
</message>
<message>
<source>Their published penalties are those of the rubric “{name}”.</source>
<translation>它们公开发表时采用的是评分标准“{name}”的罚分。</translation>
</message>
<message>
<source>“{value}” is not a position in a text, counted from 0</source>
<translation>“{value}”不是文本中的位置（从 0 起算）</translation>
</message>
<message>
<source>“{value}” is neither complete nor optional</source>
<translation>“{value}”既不是 complete 也不是 optional</translation>
</message>
<message>
<source>“{path}” is not a path</source>
<translation>“{path}”不是有效的路径</translation>
</message>
<message>
<source>The study's rubric would check these scores against their scales, and add them up as it did.</source>
<translation>使用该研究的评分标准，可按量表核对这些分数，并按原方法汇总。</translation>
</message>
<message>
<source>Use that rubric</source>
<translation>使用该评分标准</translation>
</message>
<message>
<source>{n} row has no score.</source>
<translation>有 {n} 行没有分数。</translation>
</message>
<message>
<source>{n} rows have no score.</source>
<translation>有 {n} 行没有分数。</translation>
</message>
<message>
<source>“{name}” has words for labels, which count as classes in no order: {labels}.</source>
<translation>“{name}”的标签是文字，按无顺序的类别处理：{labels}。</translation>
</message>
<message>
<source>Give the words scores</source>
<translation>为这些文字指定分数</translation>
</message>
<message>
<source>Give “{value}” a score</source>
<translation>为“{value}”指定分数</translation>
</message>
<message>
<source>{value} means no score</source>
<translation>{value} 表示没有分数</translation>
</message>
<message>
<source>{value} lies below all other scores for “{name}”, and may mark a failure</source>
<translation>{value} 低于“{name}”的其他所有分数，可能表示评分失败</translation>
</message>
<message>
<source>{value} is a score</source>
<translation>{value} 是分数</translation>
</message>
<message>
<source>Leave them out</source>
<translation>略过这些行</translation>
</message>
<message>
<source>Nothing was taken. Mend these rows, or leave them out.</source>
<translation>未导入任何内容。请修正这些行，或略过它们。</translation>
</message>
<message>
<source>{n} bad row was left out: {first}</source>
<translation>已略过 {n} 个有误的行：{first}</translation>
</message>
<message>
<source>{n} bad rows were left out. The first: {first}</source>
<translation>已略过 {n} 个有误的行。其中第一个：{first}</translation>
</message>
<message>
<source>this kind of file cannot be read; save it as CSV, TSV, xlsx, JSON, JSON Lines or Parquet</source>
<translation>无法读取此类文件；请另存为 CSV、TSV、xlsx、JSON、JSON Lines 或 Parquet</translation>
</message>
<message>
<source>A sheet was passed over: {problem}</source>
<translation>已略过一个工作表：{problem}</translation>
</message>
<message>
<source>{name} is read as you chose for an earlier file with these columns.</source>
<translation>{name} 按您此前为相同列的文件所做的选择读取。</translation>
</message>
<message>
<source>Guess afresh</source>
<translation>重新推测</translation>
</message>
<message>
<source>there is no column “{name}”</source>
<translation>没有“{name}”这一列</translation>
</message>
<message>
<source>Where only a row's scores or verdict are at fault, its text is still taken.</source>
<translation>若一行中只有分数或结论有问题，其文本仍会导入。</translation>
</message>
<message>
<source>No column holds the items' ids, so they were made from the questions.</source>
<translation>没有哪一列是题目编号，因此根据问题生成了编号。</translation>
</message>
<message>
<source>{n} score or vote is in several of the files, and was taken once.</source>
<translation>{n} 个分数或投票出现在多个文件中，只导入了一次。</translation>
</message>
<message>
<source>{n} scores or votes are in several of the files, and were taken once.</source>
<translation>{n} 个分数或投票出现在多个文件中，只导入了一次。</translation>
</message>
<message>
<source>there is no sheet “{name}” (found: {found})</source>
<translation>没有工作表“{name}”（现有：{found}）</translation>
</message>
<message>
<source>Read it too</source>
<translation>一并读取</translation>
</message>
<message>
<source>The hidden sheet {name} holds data, and was not read.</source>
<translation>隐藏的工作表 {name} 含有数据，未读取。</translation>
</message>
<message>
<source>it has no rows of data</source>
<translation>没有数据行</translation>
</message>
<message>
<source>Keep each as a sample</source>
<translation>各自保留为一次采样</translation>
</message>
<message>
<source>A system has several answers to one question. The further ones stand under its name with #2, #3 and so on.</source>
<translation>有的系统对同一问题给出了多个回答。从第二个起，分别记在“系统名#2”“系统名#3”等名下。</translation>
</message>
<message>
<source>{n} failed or rejected record was left out.</source>
<translation>已略过 {n} 条失败或被拒绝的记录。</translation>
</message>
<message>
<source>{n} failed or rejected records were left out.</source>
<translation>已略过 {n} 条失败或被拒绝的记录。</translation>
</message>
<message>
<source>No column names the rater, so the work stands under “{name}”.</source>
<translation>没有哪一列给出评分人，因此记在“{name}”名下。</translation>
</message>
<message>
<source>Annotators and judges will not see “{name}”, which may be part of the question.</source>
<translation>标注员和模型评审看不到“{name}”，而它可能是问题的一部分。</translation>
</message>
<message>
<source>Add it to the question</source>
<translation>将其加入问题</translation>
</message>
<message>
<source>These columns are kept as fields, which annotators and judges do not see: {names}.</source>
<translation>以下各列保留为字段，标注员和模型评审都看不到：{names}。</translation>
</message>
<message>
<source>row {number}</source>
<translation>第 {number} 行</translation>
</message>
<message>
<source>record {number}</source>
<translation>第 {number} 条记录</translation>
</message>
<message>
<source>a table may have up to {columns} columns and {cells} cells</source>
<translation>表格最多 {columns} 列、{cells} 个单元格</translation>
</message>
<message>
<source>{n} skipped annotation was left out.</source>
<translation>已略过 {n} 条被跳过的标注。</translation>
</message>
<message>
<source>{n} skipped annotations were left out.</source>
<translation>已略过 {n} 条被跳过的标注。</translation>
</message>
<message>
<source>{n} result is no score, verdict or comment, and was left out.</source>
<translation>{n} 项结果不是分数、结论或备注，已略过。</translation>
</message>
<message>
<source>{n} results are no scores, verdicts or comments, and were left out.</source>
<translation>{n} 项结果不是分数、结论或备注，已略过。</translation>
</message>
<message>
<source>The task compares likelihoods, so each answer is the option that the model found likeliest.</source>
<translation>该任务比较的是似然，因此每个回答都是模型认为最可能的选项。</translation>
</message>
<message>
<source>In the source: {words}</source>
<translation>源文：{words}</translation>
</message>
<message>
<source>{n} further header row was left out.</source>
<translation>已略过另外 {n} 行表头。</translation>
</message>
<message>
<source>{n} further header rows were left out.</source>
<translation>已略过另外 {n} 行表头。</translation>
</message>
<message>
<source>{value}: A wins</source>
<translation>{value}：A 胜</translation>
</message>
<message>
<source>{value}: B wins</source>
<translation>{value}：B 胜</translation>
</message>
<message>
<source>{value}: a tie</source>
<translation>{value}：平局</translation>
</message>
<message>
<source>{n} row has no verdict.</source>
<translation>{n} 行没有结论。</translation>
</message>
<message>
<source>{n} rows have no verdict.</source>
<translation>{n} 行没有结论。</translation>
</message>
<message>
<source>{n} vote of a system against itself was left out.</source>
<translation>已略过 {n} 张系统与自身比较的票。</translation>
</message>
<message>
<source>{n} votes of a system against itself were left out.</source>
<translation>已略过 {n} 张系统与自身比较的票。</translation>
</message>
<message>
<source>the system on one side of each vote has no name</source>
<translation>每次投票都有一方的系统没有名称</translation>
</message>
<message>
<source>“{value}” may be a side or a system's name</source>
<translation>“{value}”可能指 A、B 中的一方，也可能是系统名称</translation>
</message>
<message>
<source>It is the system</source>
<translation>是系统名称</translation>
</message>
<message>
<source>It is the side</source>
<translation>是 A、B 中的一方</translation>
</message>
<message>
<source>Say what each means</source>
<translation>指定每个数字的含义</translation>
</message>
<message>
<source>the winner is a number ({numbers}), which can be read in several ways</source>
<translation>胜者以数字（{numbers}）表示，有多种理解方式</translation>
</message>
<message>
<source>{n} time in “{column}” is unclear and was not kept: “{value}”.</source>
<translation>“{column}”中有 {n} 个时间含义不明，未予保留：“{value}”。</translation>
</message>
<message>
<source>{n} times in “{column}” are unclear and were not kept, such as “{value}”.</source>
<translation>“{column}”中有 {n} 个时间含义不明，未予保留，例如“{value}”。</translation>
</message>
<message>
<source>The day comes first</source>
<translation>日在前</translation>
</message>
<message>
<source>The month comes first</source>
<translation>月在前</translation>
</message>
<message>
<source>They are judges</source>
<translation>都是模型评审</translation>
</message>
<message>
<source>They are people</source>
<translation>都是真人</translation>
</message>
<message>
<source>These raters are named like models, but count as people: {names}.</source>
<translation>这些评分人的名字像模型，但按真人处理：{names}。</translation>
</message>
<message>
<source>some raters are named like models, and others are not: {names}</source>
<translation>有些评分人的名字像模型，另一些则不像：{names}</translation>
</message>
<message>
<source>these raters may be models or people: {names}</source>
<translation>这些评分人可能是模型，也可能是真人：{names}</translation>
</message>
<message>
<source>These raters are named like models, and count as judges: {names}.</source>
<translation>这些评分人的名字像模型，按模型评审处理：{names}。</translation>
</message>
<message>
<source>Choose the encoding</source>
<translation>选择编码</translation>
</message>
<message>
<source>this is a folder, not a file</source>
<translation>这是文件夹，不是文件</translation>
</message>
<message>
<source>the file is larger than the limit of {size} MB</source>
<translation>文件超过 {size} MB 的上限</translation>
</message>
<message>
<source>the file cannot be read ({cause})</source>
<translation>无法读取文件（{cause}）</translation>
</message>
<message>
<source>there is no encoding named “{name}”</source>
<translation>没有名为“{name}”的编码</translation>
</message>
<message>
<source>the text is not valid {name}</source>
<translation>文本不是有效的 {name}</translation>
</message>
<message>
<source>its encoding is unclear: it is damaged UTF-8, or has too few letters to tell</source>
<translation>无法确定编码：可能是损坏的 UTF-8，或可供判断的文字太少</translation>
</message>
<message>
<source>Read it as {name}</source>
<translation>按 {name} 读取</translation>
</message>
<message>
<source>The text was read as {name}. Check that it is not garbled.</source>
<translation>文本按 {name} 读取。请检查是否有乱码。</translation>
</message>
<message>
<source>this is not a list of messages</source>
<translation>不是消息列表</translation>
</message>
<message>
<source>a conversation may have up to {most} characters</source>
<translation>一段对话最多可有 {most} 个字符</translation>
</message>
<message>
<source>each message needs a “role” and a “content”</source>
<translation>每条消息都需要“role”和“content”</translation>
</message>
<message>
<source>“{role}” is not a role (system, user or assistant)</source>
<translation>“{role}”不是有效的角色（system、user 或 assistant）</translation>
</message>
<message>
<source>a turn may have up to {most} steps</source>
<translation>一轮对话最多可有 {most} 个步骤</translation>
</message>
<message>
<source>Texts over the {most} characters that a cell holds go on in further columns, which importing joins again: {names}.</source>
<translation>超过单元格上限 {most} 个字符的文本续写在后面的列中，导入时会重新拼接：{names}。</translation>
</message>
<message>
<source>A sheet holds up to {most} rows. The rest go on in: {names}.</source>
<translation>一个工作表最多 {most} 行，其余各行接续在：{names}。</translation>
</message>
<message>
<source>{n} text is too long for a spreadsheet cell. The file holds it whole, but Excel will cut it.</source>
<translation>有 {n} 段文本超出电子表格单元格的容量。文件中是完整的，但 Excel 会将其截断。</translation>
</message>
<message>
<source>{n} texts are too long for a spreadsheet cell. The file holds them whole, but Excel will cut them.</source>
<translation>有 {n} 段文本超出电子表格单元格的容量。文件中是完整的，但 Excel 会将其截断。</translation>
</message>
<message>
<source>A spreadsheet will take the id {id} for a number, and change it. In xlsx it stays text.</source>
<translation>电子表格会把编号 {id} 当作数字而改动它。在 xlsx 中它会保持为文本。</translation>
</message>
<message>
<source>The address of the server or of the proxy is not valid.</source>
<translation>服务器或代理的地址无效。</translation>
</message>
<message>
<source>None was sent: none is saved for this address, and OPENAI_API_KEY is for OpenAI alone.</source>
<translation>未发送密钥：此地址没有保存的密钥，而 OPENAI_API_KEY 仅用于 OpenAI。</translation>
</message>
<message>
<source>The key holds a character that no key has. Copy it again.</source>
<translation>密钥中含有不应出现的字符。请重新复制。</translation>
</message>
<message>
<source>{address} is not encrypted, so others on the network could read the key. Use https:// if the server offers it.</source>
<translation>{address} 未加密，网络上的其他人可能看到密钥。如果服务器支持，请使用 https://。</translation>
</message>
<message>
<source>Send the key unencrypted</source>
<translation>以未加密方式发送密钥</translation>
</message>
<message>
<source>The proxy is of the kind {kind}. Use an HTTP or SOCKS 5 proxy.</source>
<translation>代理类型为 {kind}。请使用 HTTP 或 SOCKS 5 代理。</translation>
</message>
<message>
<source>The environment variable that was named for the key is not set.</source>
<translation>为密钥指定的环境变量尚未设置。</translation>
</message>
<message>
<source>Give the server's address in full, starting with http:// or https://.</source>
<translation>请填写完整的服务器地址，以 http:// 或 https:// 开头。</translation>
</message>
<message>
<source>The server's address may not hold a password, a key or a query.</source>
<translation>服务器地址中不能包含密码、密钥或查询参数。</translation>
</message>
<message>
<source>The system keyring is missing or locked, so the key was not saved.</source>
<translation>系统密钥环不存在或已锁定，密钥未能保存。</translation>
</message>
<message>
<source>Run with the key in an environment variable</source>
<translation>运行时从环境变量读取密钥</translation>
</message>
<message>
<source>Annotator sets {name} itself, so it cannot be an extra parameter.</source>
<translation>{name} 由 Annotator 自行设置，不能作为附加参数。</translation>
</message>
<message>
<source>The extra parameter {name} is given twice.</source>
<translation>附加参数 {name} 重复了。</translation>
</message>
<message>
<source>Write an extra parameter as KEY=JSON, such as enable_thinking=false, not “{text}”.</source>
<translation>附加参数应写成 KEY=JSON，例如 enable_thinking=false，而不是“{text}”。</translation>
</message>
<message>
<source>The reply was empty.</source>
<translation>回复为空。</translation>
</message>
<message>
<source>The model refused.</source>
<translation>模型拒绝回答。</translation>
</message>
<message>
<source>The reply was cut off at its length limit.</source>
<translation>回复达到长度上限，被截断。</translation>
</message>
<message>
<source>The server's content filter stopped the reply.</source>
<translation>回复被服务器的内容过滤器拦截。</translation>
</message>
<message>
<source>The reply is not in the form that was asked for.</source>
<translation>回复不符合要求的格式。</translation>
</message>
<message>
<source>The reply's score or verdict is not on the scale.</source>
<translation>回复中的分数或结论不在取值范围内。</translation>
</message>
<message>
<source>The reply gives an error a type or severity that was not offered.</source>
<translation>回复中的错误类型或严重程度不在可选范围内。</translation>
</message>
<message>
<source>The reply only repeats a rating from the answer under test.</source>
<translation>回复只是复述了受测回答中的自评分数。</translation>
</message>
<message>
<source>The reply is too long to keep.</source>
<translation>回复过长，无法保存。</translation>
</message>
<message>
<source>The server's response is not a chat completion.</source>
<translation>服务器的响应不是对话补全结果。</translation>
</message>
<message>
<source>The server rejected the request.</source>
<translation>服务器拒绝了请求。</translation>
</message>
<message>
<source>The request is larger than the model or the account allows.</source>
<translation>请求超出了模型或账户允许的大小。</translation>
</message>
<message>
<source>The server's context, which all requests under way share, was full. Raise its size.</source>
<translation>服务器的上下文由所有进行中的请求共用，现已占满。请调大上下文长度。</translation>
</message>
<message>
<source>The server read only part of the prompt, because its context length is too small. In Ollama, raise the context length in its settings or with OLLAMA_CONTEXT_LENGTH, and restart it.</source>
<translation>服务器的上下文长度太小，只读取了部分提示词。如果使用 Ollama，请在其设置中或通过 OLLAMA_CONTEXT_LENGTH 调大上下文长度，然后重启。</translation>
</message>
<message>
<source>This model answers here only with its thinking turned off.</source>
<translation>此模型须关闭思考后才能在这里作答。</translation>
</message>
<message>
<source>The server did not reply in time. A slow server needs a longer wait, or fewer requests at once.</source>
<translation>服务器未及时回复。服务器较慢时，请延长等待时间或减少并发请求数。</translation>
</message>
<message>
<source>The connection failed.</source>
<translation>连接失败。</translation>
</message>
<message>
<source>The server had an error.</source>
<translation>服务器出错。</translation>
</message>
<message>
<source>The server's rate limit was reached.</source>
<translation>已达到服务器的速率限制。</translation>
</message>
<message>
<source>The account has run out of credit or quota.</source>
<translation>账户的余额或配额已用完。</translation>
</message>
<message>
<source>The server did not accept the key.</source>
<translation>服务器不接受此密钥。</translation>
</message>
<message>
<source>The server has no such model or path. Most addresses end in /v1.</source>
<translation>服务器上没有这个模型或路径。多数地址以 /v1 结尾。</translation>
</message>
<message>
<source>The server points to another address. Enter that one if you trust it.</source>
<translation>服务器指向了另一个地址。如果您信任该地址，请改填它。</translation>
</message>
<message>
<source>Give a key</source>
<translation>提供密钥</translation>
</message>
<message>
<source>Wait longer for each reply</source>
<translation>延长等待回复的时间</translation>
</message>
<message>
<source>Turn thinking off</source>
<translation>关闭思考</translation>
</message>
<message>
<source>Cancelled. The replies so far are saved.</source>
<translation>已取消。已收到的回复均已保存。</translation>
</message>
<message>
<source>The run stopped at its cap on tokens.</source>
<translation>已达到词元上限，运行停止。</translation>
</message>
<message>
<source>It read {count} tokens.</source>
<translation>只读取了 {count} 个词元。</translation>
</message>
<message>
<source>The run stopped at its cap on requests.</source>
<translation>已达到请求数上限，运行停止。</translation>
</message>
<message>
<source>The server asks for a wait of more than ten minutes. Run again later.</source>
<translation>服务器要求等待十分钟以上。请稍后再运行。</translation>
</message>
<message>
<source>The server keeps failing. {cause}</source>
<translation>服务器持续出错。{cause}</translation>
</message>
<message>
<source>Ten items were refused in the same words. {cause}</source>
<translation>已有十道题目因相同理由被拒绝。{cause}</translation>
</message>
<message>
<source>continued</source>
<translation>续</translation>
</message>
<message>
<source>Show all</source>
<translation>显示全部</translation>
</message>
<message>
<source>Fold</source>
<translation>收起</translation>
</message>
<message>
<source>System prompt</source>
<translation>系统提示词</translation>
</message>
<message>
<source>User</source>
<translation>用户</translation>
</message>
<message>
<source>Assistant</source>
<translation>助手</translation>
</message>
<message>
<source>Final answer</source>
<translation>最终回答</translation>
</message>
<message>
<source>To be scored</source>
<translation>待评分部分</translation>
</message>
<message>
<source>This answer is empty.</source>
<translation>这个回答为空。</translation>
</message>
<message>
<source>{n} tool</source>
<translation>{n} 个工具</translation>
</message>
<message>
<source>{n} tools</source>
<translation>{n} 个工具</translation>
</message>
<message>
<source>Refusal</source>
<translation>拒答</translation>
</message>
<message>
<source>not disclosed</source>
<translation>未公开</translation>
</message>
<message>
<source>Tool call</source>
<translation>工具调用</translation>
</message>
<message>
<source>Error</source>
<translation>出错</translation>
</message>
<message>
<source>Result</source>
<translation>结果</translation>
</message>
<message>
<source>empty</source>
<translation>空</translation>
</message>
<message>
<source>Other content</source>
<translation>其他内容</translation>
</message>
<message>
<source>{n} character</source>
<translation>{n} 个字符</translation>
</message>
<message>
<source>{n} characters</source>
<translation>{n} 个字符</translation>
</message>
<message>
<source>No backup could be made in {folder}: {cause}.</source>
<translation>无法在 {folder} 中创建备份：{cause}。</translation>
</message>
<message>
<source>{file} is damaged and cannot be read whole.</source>
<translation>{file} 已损坏，无法完整读取。</translation>
</message>
<message>
<source>Nothing was saved to {file}: {cause}.</source>
<translation>未能保存到 {file}：{cause}。</translation>
</message>
<message>
<source>the disk is full</source>
<translation>磁盘已满</translation>
</message>
<message>
<source>the disk is full, failing or disconnected</source>
<translation>磁盘已满、出现故障或已断开</translation>
</message>
<message>
<source>the file or its folder is read-only, or has been moved</source>
<translation>文件或其所在文件夹为只读，或已被移动</translation>
</message>
<message>
<source>its folder is missing or read-only</source>
<translation>所在文件夹不存在或为只读</translation>
</message>
<message>
<source>another program is using it; try again when that has finished</source>
<translation>另一个程序正在使用它；请等其结束后重试</translation>
</message>
<message>
<source>{file} is not an Annotator project, or is damaged.</source>
<translation>{file} 不是 Annotator 项目，或已损坏。</translation>
</message>
<message>
<source>{file} is not an Annotator work file, or is damaged.</source>
<translation>{file} 不是 Annotator 工作文件，或已损坏。</translation>
</message>
<message>
<source>Your work is saved.</source>
<translation>您的工作已保存。</translation>
</message>
<message>
<source>{file} lacks a rubric or trial that its work refers to.</source>
<translation>{file} 缺少其中的工作所依据的评分标准或试标内容。</translation>
</message>
<message>
<source>{name} is sealed. Your lead sends you its code separately from the pack.</source>
<translation>{name} 已加密。口令由组长另行发给您。</translation>
</message>
<message>
<source>Type your code</source>
<translation>输入口令</translation>
</message>
<message>
<source>Open</source>
<translation>打开</translation>
</message>
<message>
<source>You type it once on this computer. Capitals, spaces and dashes do not matter.</source>
<translation>在这台电脑上只需输入一次。大小写、空格和短横线都不影响。</translation>
</message>
<message>
<source>Code</source>
<translation>口令</translation>
</message>
<message>
<source>Choose a verdict first.</source>
<translation>请先选择结论。</translation>
</message>
<message>
<source>Give a score for {name} first.</source>
<translation>请先为“{name}”评分。</translation>
</message>
<message>
<source>There is more: part {number} has not been shown. Press {read} to read on, or {submit} to go on anyway.</source>
<translation>后面还有内容：第 {number} 部分尚未显示。按 {read} 继续阅读，或再按 {submit} 直接提交。</translation>
</message>
<message>
<source>Which answer is better?</source>
<translation>哪个回答更好？</translation>
</message>
<message>
<source>{next_step} and {previous_step} step, {fold} folds</source>
<translation>{next_step}、{previous_step} 逐步查看，{fold} 收起或展开</translation>
</message>
<message>
<source>I have finished</source>
<translation>我投完了</translation>
</message>
<message>
<source>## How to vote

1. Read the question, then both answers to the end.
2. Choose **A is better** or **B is better** when one would serve the asker better.
3. When neither is clearly better, choose **Both are good** or **Both are bad**.
4. The sides are shuffled, and length is not quality.</source>
<translation>## 如何投票

1. 先读问题，再把两个回答都读完。
2. 如果其中一个对提问者更有帮助，请选择 **A 更好** 或 **B 更好**。
3. 如果难分高下，请选择 **都好** 或 **都不好**。
4. 左右位置是随机的，篇幅长不代表质量高。</translation>
</message>
<message>
<source>Mark every error that you see. An answer with no marks counts as free of errors.</source>
<translation>请标出您看到的每一处错误。没有标记的回答视为没有错误。</translation>
</message>
<message>
<source>A low score needs a mark that shows the error.</source>
<translation>给低分时，须标出错误所在。</translation>
</message>
<message>
<source>The team judges single answers like this:</source>
<translation>团队按以下标准评判单个回答：</translation>
</message>
<message>
<source>some questions</source>
<translation>仅限部分题目</translation>
</message>
<message>
<source>Scoring</source>
<translation>评分</translation>
</message>
<message>
<source>Submit, or go on</source>
<translation>提交或继续</translation>
</message>
<message>
<source>Previous dimension</source>
<translation>上一个维度</translation>
</message>
<message>
<source>Next dimension</source>
<translation>下一个维度</translation>
</message>
<message>
<source>Erase a score</source>
<translation>清除分数</translation>
</message>
<message>
<source>Not applicable</source>
<translation>不适用</translation>
</message>
<message>
<source>Write a comment</source>
<translation>写备注</translation>
</message>
<message>
<source>Mark an error, or change a mark</source>
<translation>标记错误，或修改标记</translation>
</message>
<message>
<source>Next mark</source>
<translation>下一处错误标记</translation>
</message>
<message>
<source>Previous mark</source>
<translation>上一处错误标记</translation>
</message>
<message>
<source>Remove the current mark</source>
<translation>删除当前的错误标记</translation>
</message>
<message>
<source>Flag for the lead</source>
<translation>上报组长</translation>
</message>
<message>
<source>Skip</source>
<translation>跳过</translation>
</message>
<message>
<source>Undo</source>
<translation>撤销</translation>
</message>
<message>
<source>Previous answer</source>
<translation>上一个回答</translation>
</message>
<message>
<source>Next answer</source>
<translation>下一个回答</translation>
</message>
<message>
<source>My answers</source>
<translation>我的任务</translation>
</message>
<message>
<source>Reading</source>
<translation>阅读</translation>
</message>
<message>
<source>Scroll down</source>
<translation>向下滚动</translation>
</message>
<message>
<source>Scroll up</source>
<translation>向上滚动</translation>
</message>
<message>
<source>Next step or turn</source>
<translation>下一步或下一轮</translation>
</message>
<message>
<source>Previous step or turn</source>
<translation>上一步或上一轮</translation>
</message>
<message>
<source>Fold or unfold a step</source>
<translation>收起或展开一步</translation>
</message>
<message>
<source>Fold or unfold everything</source>
<translation>全部收起或展开</translation>
</message>
<message>
<source>Go to the next cited passage</source>
<translation>跳到下一个被引用的检索段落</translation>
</message>
<message>
<source>Raw text</source>
<translation>查看原文</translation>
</message>
<message>
<source>Fold the reference</source>
<translation>收起参考答案</translation>
</message>
<message>
<source>Enlarge the question</source>
<translation>放大问题区</translation>
</message>
<message>
<source>Zoom the image</source>
<translation>放大图片</translation>
</message>
<message>
<source>Find</source>
<translation>查找</translation>
</message>
<message>
<source>Select text by keyboard</source>
<translation>用键盘选择文字</translation>
</message>
<message>
<source>Larger text</source>
<translation>增大字号</translation>
</message>
<message>
<source>Smaller text</source>
<translation>减小字号</translation>
</message>
<message>
<source>Normal text size</source>
<translation>恢复默认字号</translation>
</message>
<message>
<source>Study examples</source>
<translation>学习样例</translation>
</message>
<message>
<source>Keyboard shortcuts</source>
<translation>键盘快捷键</translation>
</message>
<message>
<source>{key} is kept for scores or for the window. Choose another key.</source>
<translation>{key} 已用于评分或窗口操作。请选择其他按键。</translation>
</message>
<message>
<source>Feedback: the lead has set the gold for this answer of yours.</source>
<translation>反馈：组长已为您评过的这个回答确定了金标准。</translation>
</message>
<message>
<source>{first} or {second}</source>
<translation>{first} 或 {second}</translation>
</message>
<message>
<source>Gold: {agreed}</source>
<translation>金标准：{agreed}</translation>
</message>
<message>
<source>Yours: {yours} · Gold: {agreed}</source>
<translation>您的选择：{yours} · 金标准：{agreed}</translation>
</message>
<message>
<source>You missed this in the trial.</source>
<translation>您在试标中答错了这一题。</translation>
</message>
<message>
<source>A study example, once more.</source>
<translation>再看一遍学习样例。</translation>
</message>
<message>
<source>Previous</source>
<translation>上一个</translation>
</message>
<message>
<source>{n} of {total}</source>
<translation>{n} / {total}</translation>
</message>
<message>
<source>Next</source>
<translation>下一个</translation>
</message>
<message>
<source>To do</source>
<translation>待办</translation>
</message>
<message>
<source>Sent back</source>
<translation>已退回</translation>
</message>
<message>
<source>Skipped</source>
<translation>已跳过</translation>
</message>
<message>
<source>Submitted</source>
<translation>已提交</translation>
</message>
<message>
<source>All</source>
<translation>全部</translation>
</message>
<message>
<source>Flagged</source>
<translation>已上报</translation>
</message>
<message>
<source>Scroll</source>
<translation>滚动</translation>
</message>
<message>
<source>Close</source>
<translation>关闭</translation>
</message>
<message>
<source>There are no study examples for this kind of work.</source>
<translation>这类任务没有学习样例。</translation>
</message>
<message>
<source>Show</source>
<translation>显示</translation>
</message>
<message>
<source>Search</source>
<translation>搜索</translation>
</message>
<message>
<source>Shown once you have scored it</source>
<translation>评分后显示</translation>
</message>
<message>
<source>Pilot</source>
<translation>试点</translation>
</message>
<message>
<source>Production</source>
<translation>正式标注</translation>
</message>
<message>
<source>Flag</source>
<translation>上报</translation>
</message>
<message>
<source>No answers here.</source>
<translation>这里没有回答。</translation>
</message>
<message>
<source>← → filter · ↑ ↓ choose · Enter opens</source>
<translation>← → 筛选 · ↑ ↓ 选择 · Enter 打开</translation>
</message>
<message>
<source>Opening {name}…</source>
<translation>正在打开 {name}…</translation>
</message>
<message>
<source>I lack the knowledge to judge it</source>
<translation>我缺乏评判所需的知识</translation>
</message>
<message>
<source>The question is broken or unclear</source>
<translation>问题有误或不清楚</translation>
</message>
<message>
<source>The answer or its image cannot be read</source>
<translation>回答或其图片无法阅读</translation>
</message>
<message>
<source>I would rather not read this content</source>
<translation>我不想阅读这类内容</translation>
</message>
<message>
<source>Say why you are skipping this answer.</source>
<translation>请说明跳过这个回答的理由。</translation>
</message>
<message>
<source>Skip this answer</source>
<translation>跳过这个回答</translation>
</message>
<message>
<source>You can come back to it later.</source>
<translation>您以后还可以回来评分。</translation>
</message>
<message>
<source>Another reason</source>
<translation>其他理由</translation>
</message>
<message>
<source>Why?</source>
<translation>理由</translation>
</message>
<message>
<source>Details</source>
<translation>详情</translation>
</message>
<message>
<source>The lead will look at this answer. You can still score it.</source>
<translation>组长会查看这个回答。您仍然可以评分。</translation>
</message>
<message>
<source>Note (optional)</source>
<translation>备注（可选）</translation>
</message>
<message>
<source>Shared folder: problem</source>
<translation>共享文件夹：出错</translation>
</message>
<message>
<source>Shared folder: on</source>
<translation>共享文件夹：已开启</translation>
</message>
<message>
<source>Write a return…</source>
<translation>生成回传文件…</translation>
</message>
<message>
<source>Save your work as a file for the lead</source>
<translation>把您的标注结果存为文件，交给组长</translation>
</message>
<message>
<source>Where should the return be written?</source>
<translation>回传文件保存到哪里？</translation>
</message>
<message>
<source>Writing the return…</source>
<translation>正在生成回传文件…</translation>
</message>
<message>
<source>Wrote {name}. Send it to your lead: it holds all that you have submitted.</source>
<translation>已生成 {name}。请发给组长：其中包含您已提交的全部内容。</translation>
</message>
<message>
<source>Wrote {n} returns, one for each voter. Send them all to the lead.</source>
<translation>已生成 {n} 个回传文件，每位投票人一个。请全部发给组长。</translation>
</message>
<message>
<source>Show in folder</source>
<translation>在文件夹中显示</translation>
</message>
<message>
<source>Your work is saved on this computer. The lead sees it only once you send a return.</source>
<translation>您的工作已保存在这台电脑上。发送回传文件后，组长才能看到。</translation>
</message>
<message>
<source>Write a return first?</source>
<translation>先生成回传文件吗？</translation>
</message>
<message>
<source>Not now</source>
<translation>暂不</translation>
</message>
<message>
<source>Choose the folder that your team shares</source>
<translation>选择团队共享的文件夹</translation>
</message>
<message>
<source>The shared folder does not answer.</source>
<translation>共享文件夹没有响应。</translation>
</message>
<message>
<source>Returns are written to {folder} by themselves, and new packs are picked up there.</source>
<translation>回传文件会自动写入 {folder}，新的任务包也会从那里自动获取。</translation>
</message>
<message>
<source>{problem}

Your work is safe on this computer, and you can go on.</source>
<translation>{problem}

您的工作已安全保存在本机，可以继续。</translation>
</message>
<message>
<source>Sync now</source>
<translation>立即同步</translation>
</message>
<message>
<source>Stop using it</source>
<translation>停止使用</translation>
</message>
<message>
<source>Shared folder</source>
<translation>共享文件夹</translation>
</message>
<message>
<source>Examples</source>
<translation>样例</translation>
</message>
<message>
<source>Keys</source>
<translation>快捷键</translation>
</message>
<message>
<source>Look again at: {names}</source>
<translation>请再看一遍：{names}</translation>
</message>
<message>
<source>Then you see the examples that you missed.</source>
<translation>随后会显示您答错的样例。</translation>
</message>
<message>
<source>The lead has asked for a new trial</source>
<translation>组长要求您重新试标</translation>
</message>
<message>
<source>Welcome, {name}</source>
<translation>欢迎，{name}</translation>
</message>
<message>
<source>Read the guidelines first. Worked examples follow. Everything that you do is saved as you go.</source>
<translation>请先阅读评分指南，随后是讲解样例。您的每一步操作都会随时保存。</translation>
</message>
<message>
<source>Attempt</source>
<translation>第几次试标</translation>
</message>
<message>
<source>Time limit</source>
<translation>时间限制</translation>
</message>
<message>
<source>None</source>
<translation>无</translation>
</message>
<message>
<source>You can close the window and come back.</source>
<translation>您可以关闭窗口，稍后再回来。</translation>
</message>
<message>
<source>Press 1 to 4 for your verdict, then {key}.</source>
<translation>按 1 至 4 选择结论，再按 {key}。</translation>
</message>
<message>
<source>Press a digit for each dimension, then {key}.</source>
<translation>每个维度按一个数字键，再按 {key}。</translation>
</message>
<message>
<source>You see the gold and its reasons at once, and correct what differs.</source>
<translation>您会立即看到金标准及其理由，并改正不一致之处。</translation>
</message>
<message>
<source>Only first answers count. To pass, they must follow the gold closely on every dimension.</source>
<translation>只有第一次作答计入成绩。每个维度都须与金标准足够接近才能通过。</translation>
</message>
<message>
<source>It shows whether you and the team judge alike.</source>
<translation>试标用来检验您与团队的评判是否一致。</translation>
</message>
<message>
<source>The trial</source>
<translation>试标</translation>
</message>
<message>
<source>Start the trial</source>
<translation>开始试标</translation>
</message>
<message>
<source>You passed</source>
<translation>您已通过</translation>
</message>
<message>
<source>Here is how your first answers compared with the gold.</source>
<translation>以下是您的首次作答与金标准的对比。</translation>
</message>
<message>
<source>Start working</source>
<translation>开始标注</translation>
</message>
<message>
<source>Not passed this time</source>
<translation>本次未通过</translation>
</message>
<message>
<source>Study again</source>
<translation>重新学习</translation>
</message>
<message>
<source>Go on</source>
<translation>继续</translation>
</message>
<message>
<source>You have {n} more attempt, after a short review.</source>
<translation>简短复习之后，您还有 {n} 次机会。</translation>
</message>
<message>
<source>You have {n} more attempts, after a short review.</source>
<translation>简短复习之后，您还有 {n} 次机会。</translation>
</message>
<message>
<source>That was your last attempt.</source>
<translation>这是您的最后一次机会。</translation>
</message>
<message>
<source>Matched</source>
<translation>吻合</translation>
</message>
<message>
<source>What to watch</source>
<translation>需要注意</translation>
</message>
<message>
<source>Passed</source>
<translation>通过</translation>
</message>
<message>
<source>Not yet</source>
<translation>未达标</translation>
</message>
<message>
<source>Nothing stands out.</source>
<translation>没有明显问题。</translation>
</message>
<message>
<source>Send your lead a return, so that they can see your trials. They can grant another attempt or pass you; either comes with your next pack.</source>
<translation>请把回传文件发给组长，让组长查看您的试标情况。组长可以再给您一次机会或准予通过，结果会随下一个任务包送达。</translation>
</message>
<message>
<source>No attempts are left</source>
<translation>机会已用完</translation>
</message>
<message>
<source>Find them under My answers.</source>
<translation>可在“我的任务”中找到它们。</translation>
</message>
<message>
<source>Usual time for one</source>
<translation>每个通常用时</translation>
</message>
<message>
<source>Next voter</source>
<translation>下一位投票人</translation>
</message>
<message>
<source>Thank you</source>
<translation>谢谢</translation>
</message>
<message>
<source>Your votes are saved.</source>
<translation>您的投票已保存。</translation>
</message>
<message>
<source>All done</source>
<translation>全部完成</translation>
</message>
<message>
<source>Nothing to score yet</source>
<translation>暂时没有任务</translation>
</message>
<message>
<source>Send your work to the lead. If more is assigned to you, it comes with your next pack.</source>
<translation>请把回传文件发给组长。如果还有新任务，会随下一个任务包送达。</translation>
</message>
<message>
<source>You can close the window. If more is assigned to you, it appears here.</source>
<translation>现在可以关闭窗口。如有新任务分配给您，会显示在这里。</translation>
</message>
<message>
<source>If your team shares a folder, returns and packs can travel by themselves.</source>
<translation>如果团队有共享文件夹，回传文件和任务包可以自动传递。</translation>
</message>
<message>
<source>Choose the folder…</source>
<translation>选择文件夹…</translation>
</message>
<message>
<source>You see a question and two answers, and choose the better one. You vote under a new pseudonym, and can stop whenever you like.</source>
<translation>您会看到一个问题和两个回答，请选出更好的一个。您以新的化名投票，随时可以停止。</translation>
</message>
<message>
<source>Start voting</source>
<translation>开始投票</translation>
</message>
<message>
<source>For each vote</source>
<translation>每票报酬</translation>
</message>
<message>
<source>Full pay at an agreement of</source>
<translation>获得全额报酬所需的一致率</translation>
</message>
<message>
<source>Largest deduction</source>
<translation>最高扣减</translation>
</message>
<message>
<source>Your votes are compared with other people's on the same pairs. If at least {enough} agree with theirs, you are paid in full. Below that, a deduction grows evenly, up to {most} of your pay if none agree.</source>
<translation>您的投票会与其他人对同一对回答的投票比较。一致率达到 {enough} 即可获得全额报酬；低于该值则按比例扣减，完全不一致时扣减报酬的 {most}。</translation>
</message>
<message>
<source>Careless votes lower your reward. Please read this before you start.</source>
<translation>草率投票会降低报酬。开始前请阅读以下说明。</translation>
</message>
<message>
<source>How you are paid</source>
<translation>报酬如何计算</translation>
</message>
<message>
<source>I understand</source>
<translation>我明白了</translation>
</message>
<message>
<source>No wording changed.</source>
<translation>措辞没有变化。</translation>
</message>
<message>
<source>The meaning has changed for: {names}. Score by the new wording from now on.</source>
<translation>以下维度的含义已改变：{names}。今后请按新的措辞评分。</translation>
</message>
<message>
<source>From the lead: {note}</source>
<translation>组长说明：{note}</translation>
</message>
<message>
<source>The guidelines have changed</source>
<translation>评分指南已更改</translation>
</message>
<message>
<source>Score by the new wording from now on.</source>
<translation>今后请按新的措辞评分。</translation>
</message>
<message>
<source>I have read this</source>
<translation>我已阅读</translation>
</message>
<message>
<source>Restore the usual keys</source>
<translation>恢复默认按键</translation>
</message>
<message>
<source>The digit keys give scores. Choose another key.</source>
<translation>数字键用于评分。请选择其他按键。</translation>
</message>
<message>
<source>Press the new key for “{name}”, or Esc to keep it.</source>
<translation>请按下“{name}”的新按键，或按 Esc 保持不变。</translation>
</message>
<message>
<source>Digits give scores, and 1 to 4 give verdicts. Click any key below to change it.</source>
<translation>数字键用于评分，1 至 4 用于选择结论。点击下方任一按键即可更改。</translation>
</message>
<message>
<source>Back to work</source>
<translation>继续标注</translation>
</message>
<message>
<source>Skip the rest</source>
<translation>跳过其余样例</translation>
</message>
<message>
<source>Go to the trial</source>
<translation>进入试标</translation>
</message>
<message>
<source>See the examples</source>
<translation>查看样例</translation>
</message>
<message>
<source>Study</source>
<translation>学习</translation>
</message>
<message>
<source>Progress</source>
<translation>进度</translation>
</message>
<message>
<source>{each} each · about {rest} left</source>
<translation>每个 {each} · 还需约 {rest}</translation>
</message>
<message>
<source>Saved ✓</source>
<translation>已保存 ✓</translation>
</message>
<message>
<source>Not saved</source>
<translation>未保存</translation>
</message>
<message>
<source>attempt {n} of {total}</source>
<translation>第 {n} 次（最多 {total} 次）</translation>
</message>
<message>
<source>Check</source>
<translation>核对</translation>
</message>
<message>
<source>Judge this as you would in real work. Only your first answer counts; then you see the gold.</source>
<translation>请像正式标注时一样评判。只有第一次作答计入成绩，之后会显示金标准。</translation>
</message>
<message>
<source>Your answer matches the gold.</source>
<translation>您的作答与金标准一致。</translation>
</message>
<message>
<source>Corrected. Go on when you have read why.</source>
<translation>已改正。读完理由后请继续。</translation>
</message>
<message>
<source>Your verdict differs from the gold. Read why, then choose the gold one.</source>
<translation>您的结论与金标准不同。请阅读理由，再改选金标准的结论。</translation>
</message>
<message>
<source>{names} differs from the gold. Read why, then enter the gold score.</source>
<translation>您在“{names}”上的分数与金标准不同。请阅读理由，再改为金标准的分数。</translation>
</message>
<message>
<source>{names} differ from the gold. Read why, then enter the gold scores.</source>
<translation>您在“{names}”上的分数与金标准不同。请阅读理由，再改为金标准的分数。</translation>
</message>
<message>
<source>Enter {score} for {name} to go on.</source>
<translation>请把“{name}”改为 {score}，然后继续。</translation>
</message>
<message>
<source>What you entered is still on the screen. Put that right, then try again.</source>
<translation>您输入的内容仍在屏幕上。请排除问题后重试。</translation>
</message>
<message>
<source>A new pack needs a code from your lead. Your work is safe, and counts once you have typed it.</source>
<translation>有一个新任务包需要口令，请向组长索取。您的工作都已保存，输入口令后即可计入。</translation>
</message>
<message>
<source>Type the code…</source>
<translation>输入口令…</translation>
</message>
<message>
<source>{name} – Annotator</source>
<translation>{name} – Annotator</translation>
</message>
<message>
<source>A new pack has arrived from the lead.</source>
<translation>已收到组长发来的新任务包。</translation>
</message>
<message>
<source>What you entered on this answer could not be saved. Everything before it is safe.</source>
<translation>您在这个回答上输入的内容未能保存。此前的内容都已安全保存。</translation>
</message>
<message>
<source>Close without saving?</source>
<translation>不保存就关闭吗？</translation>
</message>
<message>
<source>Close anyway</source>
<translation>仍然关闭</translation>
</message>
<message>
<source>{problem}

Your work is safe here, and is sent when you next open this pack.</source>
<translation>{problem}

您的工作已安全保存在本机，下次打开此任务包时会发送。</translation>
</message>
<message>
<source>Choose a shared folder…</source>
<translation>选择共享文件夹…</translation>
</message>
<message>
<source>Guest mode</source>
<translation>访客模式</translation>
</message>
<message>
<source>Submit on the last digit</source>
<translation>输入最后一个数字后即提交</translation>
</message>
<message>
<source>Submit</source>
<translation>提交</translation>
</message>
<message>
<source>pair {n} of {total}</source>
<translation>本题第 {n} 对，共 {total} 对</translation>
</message>
<message>
<source>answer {n} of {total}</source>
<translation>本题第 {n} 个回答，共 {total} 个</translation>
</message>
<message>
<source>Comment (press {key})</source>
<translation>备注（按 {key}）</translation>
</message>
<message>
<source>A low score for {name} needs a mark. Select the words at fault, and press {key}.</source>
<translation>您给“{name}”打了低分，须标记错误。请选中有问题的文字，再按 {key}。</translation>
</message>
<message>
<source>This answer is closed. Your scores are saved, and can no longer be seen or changed.</source>
<translation>这个回答已锁定。您的分数已保存，但不能再查看或更改。</translation>
</message>
<message>
<source>Sent back by the lead: {note}</source>
<translation>组长退回：{note}</translation>
</message>
<message>
<source>Please look at this again.</source>
<translation>请再看一遍。</translation>
</message>
<message>
<source>You skipped this: {reason}</source>
<translation>您跳过了这个回答：{reason}</translation>
</message>
<message>
<source>You are changing a submitted answer.</source>
<translation>您正在修改已提交的回答。</translation>
</message>
<message>
<source>Submitted. You can still change it.</source>
<translation>已提交。您仍可修改。</translation>
</message>
<message>
<source>Flagged for the lead.</source>
<translation>已上报组长。</translation>
</message>
<message>
<source>Remove flag</source>
<translation>取消上报</translation>
</message>
<message>
<source>Press 1 to 4 for your verdict, then {enter}. {guidelines} opens the guidelines.</source>
<translation>按 1 至 4 选择结论，再按 {enter}。按 {guidelines} 打开评分指南。</translation>
</message>
<message>
<source>Press a digit for each dimension, then {enter}. {guidelines} opens the guidelines.</source>
<translation>每个维度按一个数字键，再按 {enter}。按 {guidelines} 打开评分指南。</translation>
</message>
<message>
<source>New project…</source>
<translation>新建项目…</translation>
</message>
<message>
<source>Open…</source>
<translation>打开…</translation>
</message>
<message>
<source>Open recent</source>
<translation>最近打开</translation>
</message>
<message>
<source>View</source>
<translation>视图</translation>
</message>
<message>
<source>Theme</source>
<translation>主题</translation>
</message>
<message>
<source>Help</source>
<translation>帮助</translation>
</message>
<message>
<source>Show the error log</source>
<translation>显示错误日志</translation>
</message>
<message>
<source>About Annotator</source>
<translation>关于 Annotator</translation>
</message>
<message>
<source>Projects and packs (*.annoproj *.annopack)</source>
<translation>项目和任务包 (*.annoproj *.annopack)</translation>
</message>
<message>
<source>No recent files</source>
<translation>没有最近的文件</translation>
</message>
<message>
<source>Annotator {version}</source>
<translation>Annotator {version}</translation>
</message>
<message>
<source>Judge language-model answers with a trained team and no server.</source>
<translation>与受过培训的团队一起评判语言模型的回答，无需服务器。</translation>
</message>
<message>
<source>Can I trust these labels?</source>
<translation>这些标签可信吗？</translation>
</message>
<message>
<source>How each person uses the scale</source>
<translation>各人的分数分布</translation>
</message>
<message>
<source>Share of their scores</source>
<translation>占此人全部分数的比例</translation>
</message>
<message>
<source>Each period holds equally many answers, dated by their last score.</source>
<translation>每个时段的回答数相同，以最后一次评分的时间为准。</translation>
</message>
<message>
<source>Over time</source>
<translation>随时间变化</translation>
</message>
<message>
<source>Period from</source>
<translation>时段起点</translation>
</message>
<message>
<source>Alpha</source>
<translation>Alpha</translation>
</message>
<message>
<source>This needs more shared answers, with the times at which they were scored.</source>
<translation>需要更多带评分时间的重叠回答。</translation>
</message>
<message>
<source>{n} shared answer</source>
<translation>{n} 个重叠回答</translation>
</message>
<message>
<source>{n} shared answers</source>
<translation>{n} 个重叠回答</translation>
</message>
<message>
<source>Quadratic weights</source>
<translation>二次权重</translation>
</message>
<message>
<source>Linear weights</source>
<translation>线性权重</translation>
</message>
<message>
<source>Ordinal weights</source>
<translation>定序权重</translation>
</message>
<message>
<source>No weights</source>
<translation>不加权</translation>
</message>
<message>
<source>Agreement</source>
<translation>一致性</translation>
</message>
<message>
<source>Click any point or cell to read the answers behind it.</source>
<translation>点击任一数据点或单元格，即可阅读相应的回答。</translation>
</message>
<message>
<source>Whose agreement</source>
<translation>统计对象</translation>
</message>
<message>
<source>Annotators</source>
<translation>标注员</translation>
</message>
<message>
<source>Model judges</source>
<translation>模型评审</translation>
</message>
<message>
<source>Level</source>
<translation>测量尺度</translation>
</message>
<message>
<source>Weights</source>
<translation>加权方式</translation>
</message>
<message>
<source>What the scores are, for alpha. Votes are always nominal.</source>
<translation>计算 alpha 时如何看待分数。投票始终按定类处理。</translation>
</message>
<message>
<source>How near misses count, for AC2 and Cohen's kappa.</source>
<translation>计算 AC2 和 Cohen kappa 时，相近的分数如何计分。</translation>
</message>
<message>
<source>Report…</source>
<translation>报告…</translation>
</message>
<message>
<source>Measuring agreement…</source>
<translation>正在计算一致性…</translation>
</message>
<message>
<source>No scores match these filters</source>
<translation>没有符合筛选条件的分数</translation>
</message>
<message>
<source>Clear filters</source>
<translation>清除筛选</translation>
</message>
<message>
<source>Give the same answers to two or more people, and merge their returns. Imported ratings count too.</source>
<translation>把相同的回答分给两人或更多人，再合并他们的回传文件。导入的评分也会计入。</translation>
</message>
<message>
<source>Go to Team</source>
<translation>前往“团队”</translation>
</message>
<message>
<source>No scores to compare yet</source>
<translation>还没有可比较的分数</translation>
</message>
<message>
<source>Show {n} more</source>
<translation>再显示 {n} 条</translation>
</message>
<message>
<source>Read</source>
<translation>阅读</translation>
</message>
<message>
<source>Shared answers</source>
<translation>重叠回答</translation>
</message>
<message>
<source>Error types</source>
<translation>错误类型</translation>
</message>
<message>
<source>Types that are confused</source>
<translation>容易混淆的类型</translation>
</message>
<message>
<source>Which types do people agree on?</source>
<translation>大家在哪些类型上看法一致？</translation>
</message>
<message>
<source>Double-click one to read its answers.</source>
<translation>双击一行可阅读相应的回答。</translation>
</message>
<message>
<source>Say in the rubric how the two differ, or join them.</source>
<translation>请在评分标准中说明两者的区别，或将两者合并。</translation>
</message>
<message>
<source>Which types are confused?</source>
<translation>哪些类型容易混淆？</translation>
</message>
<message>
<source>Edit the rubric</source>
<translation>编辑评分标准</translation>
</message>
<message>
<source>Agreement on marks needs a rubric that asks for every error, or imported marks.</source>
<translation>要衡量错误标记的一致性，评分标准须要求标出每一处错误，或使用导入的标记。</translation>
</message>
<message>
<source>No marks to compare yet</source>
<translation>还没有可比较的错误标记</translation>
</message>
<message>
<source>95% interval {range}</source>
<translation>95% 置信区间 {range}</translation>
</message>
<message>
<source>People: {people}. Marks: {marks}.</source>
<translation>{people} 人，{marks} 处标记。</translation>
</message>
<message>
<source>Overlap is the share of one person's marked characters that another marked too.</source>
<translation>重合度是一个人标记的字符中，另一个人也标记了的比例。</translation>
</message>
<message>
<source>Summary</source>
<translation>概要</translation>
</message>
<message>
<source>Rubric</source>
<translation>评分标准</translation>
</message>
<message>
<source>Time, batch and category</source>
<translation>时间、批次与类别</translation>
</message>
<message>
<source>Answers to check</source>
<translation>待检查的回答</translation>
</message>
<message>
<source>What to do</source>
<translation>该怎么做</translation>
</message>
<message>
<source>Raw %</source>
<translation>原始一致率</translation>
</message>
<message>
<source>The share of pairs of scores that are the same.</source>
<translation>两两比较时分数相同的比例。</translation>
</message>
<message>
<source>Shared</source>
<translation>重叠</translation>
</message>
<message>
<source>Answers that two or more people scored.</source>
<translation>有两人或更多人评过的回答。</translation>
</message>
<message>
<source>Verdicts</source>
<translation>结论</translation>
</message>
<message>
<source>All coefficients</source>
<translation>全部系数</translation>
</message>
<message>
<source>With 95% intervals. Where nearly all scores are the same, read raw agreement and AC2.</source>
<translation>附 95% 置信区间。若几乎所有分数都相同，请看原始一致率和 AC2。</translation>
</message>
<message>
<source>Who needs help?</source>
<translation>谁需要帮助？</translation>
</message>
<message>
<source>Double-click a person to read their answers.</source>
<translation>双击某人即可阅读其评过的回答。</translation>
</message>
<message>
<source>Manage the team</source>
<translation>管理团队</translation>
</message>
<message>
<source>Nobody stands out from the team.</source>
<translation>没有人明显偏离团队。</translation>
</message>
<message>
<source>This needs answers that two people scored.</source>
<translation>需要有两人评过的回答。</translation>
</message>
<message>
<source>This needs the times at which answers were scored.</source>
<translation>需要回答的评分时间。</translation>
</message>
<message>
<source>Who agrees with whom</source>
<translation>谁与谁一致</translation>
</message>
<message>
<source>Weighted Cohen's kappa, with the number of answers that the two share.</source>
<translation>加权 Cohen kappa，以及两人重叠的回答数。</translation>
</message>
<message>
<source>Left of the line is harsh; right of it is lenient.</source>
<translation>线的左侧为偏严，右侧为偏宽。</translation>
</message>
<message>
<source>Alpha without each person</source>
<translation>去掉各人之后的 alpha</translation>
</message>
<message>
<source>Right of the line, the rest agree better.</source>
<translation>位于线的右侧，表示其余人更一致。</translation>
</message>
<message>
<source>Accuracy on hidden gold and spot checks</source>
<translation>隐藏金标准和抽查的准确率</translation>
</message>
<message>
<source>Nobody has been checked yet. Score spot checks under Team.</source>
<translation>还没有人被检查过。请在“团队”页进行抽查。</translation>
</message>
<message>
<source>Agreement with the others' consensus</source>
<translation>与他人共识的一致率</translation>
</message>
<message>
<source>Self-consistency</source>
<translation>自身一致性</translation>
</message>
<message>
<source>Nobody has scored a hidden repeat yet.</source>
<translation>还没有人评过隐藏复测。</translation>
</message>
<message>
<source>Drift</source>
<translation>漂移</translation>
</message>
<message>
<source>Over all dimensions</source>
<translation>所有维度合计</translation>
</message>
<message>
<source>All dimensions</source>
<translation>所有维度</translation>
</message>
<message>
<source>Charts show only {count} people, mainly those who did most.</source>
<translation>图表只显示 {count} 人，主要是工作量最大的人。</translation>
</message>
<message>
<source>Of {n} score</source>
<translation>共 {n} 个分数</translation>
</message>
<message>
<source>Of {n} scores</source>
<translation>共 {n} 个分数</translation>
</message>
<message>
<source>Points more lenient than the others</source>
<translation>比其他人高出几分</translation>
</message>
<message>
<source>On checks</source>
<translation>检查准确率</translation>
</message>
<message>
<source>With others</source>
<translation>与他人</translation>
</message>
<message>
<source>With self</source>
<translation>与自身</translation>
</message>
<message>
<source>Seconds</source>
<translation>秒数</translation>
</message>
<message>
<source>Median seconds an answer</source>
<translation>每个回答用时的中位数（秒）</translation>
</message>
<message>
<source>Alpha change</source>
<translation>Alpha 变化</translation>
</message>
<message>
<source>How alpha would change without them</source>
<translation>去掉此人后 alpha 的变化</translation>
</message>
<message>
<source>Which scores are confused</source>
<translation>哪些分数容易混淆</translation>
</message>
<message>
<source>The others gave</source>
<translation>其他人给出</translation>
</message>
<message>
<source>One person gave</source>
<translation>某人给出</translation>
</message>
<message>
<source>Each row adds up to 100%. Off the diagonal is disagreement.</source>
<translation>每行合计 100%。对角线以外即为分歧。</translation>
</message>
<message>
<source>The anchors now</source>
<translation>现行分值说明</translation>
</message>
<message>
<source>Alpha, with the number of shared answers. On few answers it varies widely.</source>
<translation>Alpha 及重叠回答数。回答较少时波动很大。</translation>
</message>
<message>
<source>By batch</source>
<translation>按批次</translation>
</message>
<message>
<source>This needs shared answers in two batches.</source>
<translation>需要两个批次中都有重叠回答。</translation>
</message>
<message>
<source>By category</source>
<translation>按类别</translation>
</message>
<message>
<source>Category</source>
<translation>类别</translation>
</message>
<message>
<source>This needs shared answers in two categories.</source>
<translation>需要两个类别中都有重叠回答。</translation>
</message>
<message>
<source>Answers that need a look</source>
<translation>需要查看的回答</translation>
</message>
<message>
<source>No answer has scores far apart.</source>
<translation>没有分数相差悬殊的回答。</translation>
</message>
<message>
<source>Which answers need a look?</source>
<translation>哪些回答需要查看？</translation>
</message>
<message>
<source>Read them all</source>
<translation>全部阅读</translation>
</message>
<message>
<source>Settle them in Disputes</source>
<translation>到“分歧”页裁定</translation>
</message>
<message>
<source>{n} unsettled answer has scores far apart. Double-click one to read it.</source>
<translation>有 {n} 个未裁定的回答分数相差悬殊。双击即可阅读。</translation>
</message>
<message>
<source>{n} unsettled answers have scores far apart. Double-click one to read it.</source>
<translation>有 {n} 个未裁定的回答分数相差悬殊。双击即可阅读。</translation>
</message>
<message>
<source>Write packs…</source>
<translation>生成任务包…</translation>
</message>
<message>
<source>Send back</source>
<translation>退回</translation>
</message>
<message>
<source>Everyone who scored these looks at them again. Their present scores count until then.</source>
<translation>为这些回答评过分的人都会重新查看。在此之前，现有的评分仍然计入。</translation>
</message>
<message>
<source>They see this beside the answer.</source>
<translation>他们会在回答旁看到此内容。</translation>
</message>
<message>
<source>Saving…</source>
<translation>正在保存…</translation>
</message>
<message>
<source>Export</source>
<translation>导出</translation>
</message>
<message>
<source>Ask one more person</source>
<translation>再请一人评判</translation>
</message>
<message>
<source>None of these can be accepted.</source>
<translation>这些都无法采纳。</translation>
</message>
<message>
<source>{n} dispute takes its merged label: the median score, or the majority's verdict.</source>
<translation>{n} 处分歧将采用合并后的标签，即分数的中位数或多数人的结论。</translation>
</message>
<message>
<source>{n} disputes take their merged labels: the median score, or the majority's verdict.</source>
<translation>{n} 处分歧将采用合并后的标签，即分数的中位数或多数人的结论。</translation>
</message>
<message>
<source>Exports and the report say that they were accepted without reading.</source>
<translation>导出文件和报告会注明它们未经阅读即被采纳。</translation>
</message>
<message>
<source>Accept the merged labels</source>
<translation>采纳合并后的标签</translation>
</message>
<message>
<source>Accept</source>
<translation>接受</translation>
</message>
<message>
<source>Columns</source>
<translation>列</translation>
</message>
<message>
<source>Selected</source>
<translation>批量操作</translation>
</message>
<message>
<source>List</source>
<translation>列表</translation>
</message>
<message>
<source>Grid: {name}</source>
<translation>网格：{name}</translation>
</message>
<message>
<source>{n:,} of {all:,}</source>
<translation>{n:,} 行，共 {all:,} 行</translation>
</message>
<message>
<source>{n:,} selected</source>
<translation>已选 {n:,} 行</translation>
</message>
<message>
<source>{n} without text, which cannot be assigned</source>
<translation>{n} 个没有文本，无法分配</translation>
</message>
<message>
<source>Assign {n:,}…</source>
<translation>分配 {n:,} 个…</translation>
</message>
<message>
<source>Send {n:,} back…</source>
<translation>退回 {n:,} 个…</translation>
</message>
<message>
<source>Accept the merged label of {n:,}…</source>
<translation>采纳 {n:,} 个合并后的标签…</translation>
</message>
<message>
<source>Remove {n:,}</source>
<translation>移除 {n:,} 个</translation>
</message>
<message>
<source>To export, tick “Show systems”</source>
<translation>要导出，请勾选“显示系统”</translation>
</message>
<message>
<source>Export {n:,}…</source>
<translation>导出 {n:,} 个…</translation>
</message>
<message>
<source>Select all {n:,}</source>
<translation>全选（{n:,} 个）</translation>
</message>
<message>
<source>Any column…</source>
<translation>按任意列…</translation>
</message>
<message>
<source>is at most</source>
<translation>不高于</translation>
</message>
<message>
<source>is at least</source>
<translation>不低于</translation>
</message>
<message>
<source>is</source>
<translation>等于</translation>
</message>
<message>
<source>is not</source>
<translation>不等于</translation>
</message>
<message>
<source>is below</source>
<translation>低于</translation>
</message>
<message>
<source>is above</source>
<translation>高于</translation>
</message>
<message>
<source>contains</source>
<translation>包含</translation>
</message>
<message>
<source>Filter by a column</source>
<translation>按列筛选</translation>
</message>
<message>
<source>Apply</source>
<translation>应用</translation>
</message>
<message>
<source>Condition</source>
<translation>条件</translation>
</message>
<message>
<source>Leave it empty for cells that have no value.</source>
<translation>留空表示没有值的单元格。</translation>
</message>
<message>
<source>{n} more opinion is asked for, with the next packs.</source>
<translation>已追加征求 {n} 份意见，将随下一批任务包发出。</translation>
</message>
<message>
<source>{n} more opinions are asked for, with the next packs.</source>
<translation>已追加征求 {n} 份意见，将随下一批任务包发出。</translation>
</message>
<message>
<source>This goes to one person who has not had it.</source>
<translation>将分给一位还没评过这个回答的人。</translation>
</message>
<message>
<source>Each of these {n} goes to one person who has not had it.</source>
<translation>这 {n} 个回答将各分给一位还没评过的人。</translation>
</message>
<message>
<source>Ask</source>
<translation>征求意见</translation>
</message>
<message>
<source>Choose among</source>
<translation>可选人员</translation>
</message>
<message>
<source>Loading…</source>
<translation>正在加载…</translation>
</message>
<message>
<source>Hidden check</source>
<translation>隐藏检查</translation>
</message>
<message>
<source>Edit the example</source>
<translation>编辑样例</translation>
</message>
<message>
<source>New example</source>
<translation>新建样例</translation>
</message>
<message>
<source>Save</source>
<translation>保存</translation>
</message>
<message>
<source>Answer A</source>
<translation>回答 A</translation>
</message>
<message>
<source>Answer B</source>
<translation>回答 B</translation>
</message>
<message>
<source>Reference answer (optional)</source>
<translation>参考答案（可选）</translation>
</message>
<message>
<source>Edit</source>
<translation>编辑</translation>
</message>
<message>
<source>Annotator's view, and marks</source>
<translation>标注员视图和错误标记</translation>
</message>
<message>
<source>The marked words {quote} are no longer in the answer. Remove that mark, and make it again.</source>
<translation>回答中已找不到所标记的文字{quote}。请删除这处标记，再重新标记。</translation>
</message>
<message>
<source>This is the final text. The other steps stay as they are: see them in the annotator's view.</source>
<translation>这里是最终文本。其他步骤保持不变，可在标注员视图中查看。</translation>
</message>
<message>
<source>Speaker</source>
<translation>发言者</translation>
</message>
<message>
<source>An empty turn is left out.</source>
<translation>空的轮次会被略去。</translation>
</message>
<message>
<source>Earlier turn</source>
<translation>之前的轮次</translation>
</message>
<message>
<source>Remove the last image</source>
<translation>删除最后一张图片</translation>
</message>
<message>
<source>Add an earlier turn</source>
<translation>添加之前的轮次</translation>
</message>
<message>
<source>Add images…</source>
<translation>添加图片…</translation>
</message>
<message>
<source>Separate them with semicolons. Annotators never see them.</source>
<translation>用分号分隔。标注员不会看到。</translation>
</message>
<message>
<source>Your own tags</source>
<translation>自用标签</translation>
</message>
<message>
<source>Add images</source>
<translation>添加图片</translation>
</message>
<message>
<source>Images</source>
<translation>图片</translation>
</message>
<message>
<source>An example may have up to {most} images.</source>
<translation>每个样例最多 {most} 张图片。</translation>
</message>
<message>
<source>All examples</source>
<translation>全部样例</translation>
</message>
<message>
<source>To review</source>
<translation>待复核</translation>
</message>
<message>
<source>No examples here. Add one, or import a set.</source>
<translation>这里没有样例。请添加一个，或导入校准集。</translation>
</message>
<message>
<source>An answer with scores…</source>
<translation>带分数的回答…</translation>
</message>
<message>
<source>A pair with a verdict…</source>
<translation>带结论的回答对…</translation>
</message>
<message>
<source>Edit…</source>
<translation>编辑…</translation>
</message>
<message>
<source>Use for</source>
<translation>用于</translation>
</message>
<message>
<source>Gold still holds</source>
<translation>金标准仍然适用</translation>
</message>
<message>
<source>Remove</source>
<translation>移除</translation>
</message>
<message>
<source>Add</source>
<translation>添加</translation>
</message>
<message>
<source>{gold} (review)</source>
<translation>{gold}（待复核）</translation>
</message>
<message>
<source>Remove {n} example?</source>
<translation>移除 {n} 个样例吗？</translation>
</message>
<message>
<source>Remove {n} examples?</source>
<translation>移除 {n} 个样例吗？</translation>
</message>
<message>
<source>Trials that were already taken keep their results.</source>
<translation>已完成的试标会保留其结果。</translation>
</message>
<message>
<source>Least kappa for {name}</source>
<translation>“{name}”的最低 kappa</translation>
</message>
<message>
<source>Least share of matches for {name}</source>
<translation>“{name}”的最低吻合率</translation>
</message>
<message>
<source>Attempts</source>
<translation>最多试标次数</translation>
</message>
<message>
<source>Answers in an attempt</source>
<translation>每次试标的回答数</translation>
</message>
<message>
<source>Pairs in an attempt</source>
<translation>每次试标的回答对数</translation>
</message>
<message>
<source>{name} has its own</source>
<translation>“{name}”单独设置</translation>
</message>
<message>
<source>Save and go on</source>
<translation>保存并继续</translation>
</message>
<message>
<source>Not a clear case: skip it</source>
<translation>不够明确：跳过</translation>
</message>
<message>
<source>Make hidden gold</source>
<translation>制作隐藏金标准</translation>
</message>
<message>
<source>{n} check made</source>
<translation>已制作 {n} 项检查</translation>
</message>
<message>
<source>{n} checks made</source>
<translation>已制作 {n} 项检查</translation>
</message>
<message>
<source>There are no more answers to make hidden gold from. Import some first.</source>
<translation>没有更多可用于制作隐藏金标准的回答了。请先导入。</translation>
</message>
<message>
<source>No hidden gold yet. Score a few of your own answers to make some.</source>
<translation>还没有隐藏金标准。为项目中的几个回答评分即可制作。</translation>
</message>
<message>
<source>Hidden gold</source>
<translation>隐藏金标准</translation>
</message>
<message>
<source>Stop using</source>
<translation>停止使用</translation>
</message>
<message>
<source>Score answers…</source>
<translation>为回答评分…</translation>
</message>
<message>
<source>Judge pairs…</source>
<translation>评判回答对…</translation>
</message>
<message>
<source>Hidden gold is mixed into each annotator's work with no mark, to measure their accuracy. Made from your own answers, it looks like the rest. Choose clear cases, before you assign the work.</source>
<translation>隐藏金标准会不露痕迹地混入每位标注员的任务，用来衡量其准确率。它取自项目自己的回答，因此看起来与其他任务无异。请在分配任务之前，挑选结论明确的回答来制作。</translation>
</message>
<message>
<source>Calibration</source>
<translation>校准</translation>
</message>
<message>
<source>Save the gate</source>
<translation>保存门槛</translation>
</message>
<message>
<source>To pass, a person must reach both figures on every dimension. Kappa gives no credit for always pressing the commonest score. Changes reach annotators with their next pack.</source>
<translation>每个维度的两项指标都达标才能通过。如果一律给最常见的分数，kappa 就无法达标。更改会随下一个任务包送达标注员。</translation>
</message>
<message>
<source>The gate</source>
<translation>考核门槛</translation>
</message>
<message>
<source>Examples by gold</source>
<translation>各分数的样例数</translation>
</message>
<message>
<source>What the trial pool covers</source>
<translation>试标题库的覆盖情况</translation>
</message>
<message>
<source>No trial examples</source>
<translation>没有试标样例</translation>
</message>
<message>
<source>Trial and gate</source>
<translation>试标与门槛</translation>
</message>
<message>
<source>Export…</source>
<translation>导出…</translation>
</message>
<message>
<source>Import</source>
<translation>导入</translation>
</message>
<message>
<source>From a file…</source>
<translation>从文件…</translation>
</message>
<message>
<source>From a table…</source>
<translation>从表格…</translation>
</message>
<message>
<source>Your edits to the gate have not been saved.</source>
<translation>您对门槛的修改尚未保存。</translation>
</message>
<message>
<source>Discard your edits?</source>
<translation>放弃修改吗？</translation>
</message>
<message>
<source>Discard</source>
<translation>放弃</translation>
</message>
<message>
<source>{name} · {study} for study, {trial} for trials</source>
<translation>{name} · {study} 个用于学习，{trial} 个用于试标</translation>
</message>
<message>
<source>No examples yet, so annotators start scoring with no study or trial.</source>
<translation>还没有样例，标注员将不经学习和试标直接开始评分。</translation>
</message>
<message>
<source>Use the new set…</source>
<translation>换用新版…</translation>
</message>
<message>
<source>This set is model-labelled. Review its gold, and add examples from your own material.</source>
<translation>此校准集由模型标注。请复核其金标准，并从您自己的材料中补充样例。</translation>
</message>
<message>
<source>Stop counting them</source>
<translation>不再计入</translation>
</message>
<message>
<source>Keep counting them</source>
<translation>继续计入</translation>
</message>
<message>
<source>Replace them</source>
<translation>替换</translation>
</message>
<message>
<source>Use the new starter set</source>
<translation>换用新版入门校准集</translation>
</message>
<message>
<source>{n} more…</source>
<translation>另有 {n} 条…</translation>
</message>
<message>
<source>Every attempt shows every score, and guessing does not pass.</source>
<translation>每次试标都涵盖所有分数，靠猜测无法通过。</translation>
</message>
<message>
<source>Import a calibration set</source>
<translation>导入校准集</translation>
</message>
<message>
<source>Definitions (*.toml *.json)</source>
<translation>定义文件 (*.toml *.json)</translation>
</message>
<message>
<source>Import examples from a table</source>
<translation>从表格导入样例</translation>
</message>
<message>
<source>This project already has examples. Add to them, or replace them?</source>
<translation>本项目已有样例。要追加还是替换？</translation>
</message>
<message>
<source>Add to them</source>
<translation>追加</translation>
</message>
<message>
<source>Imported {n} example.</source>
<translation>已导入 {n} 个样例。</translation>
</message>
<message>
<source>Imported {n} examples.</source>
<translation>已导入 {n} 个样例。</translation>
</message>
<message>
<source>Export the calibration set</source>
<translation>导出校准集</translation>
</message>
<message>
<source>No dimension of the rubric applies to this question.</source>
<translation>评分标准中没有适用于此问题的维度。</translation>
</message>
<message>
<source>Choose the gold for {name}.</source>
<translation>请选择“{name}”的金标准。</translation>
</message>
<message>
<source>Give the reason for the gold of {name}.</source>
<translation>请给出“{name}”金标准的理由。</translation>
</message>
<message>
<source>Choose…</source>
<translation>选择…</translation>
</message>
<message>
<source>Reason for {name}</source>
<translation>“{name}”的理由</translation>
</message>
<message>
<source>or {score}</source>
<translation>或 {score}</translation>
</message>
<message>
<source>Second score for {name}</source>
<translation>{name}的第二个可接受分数</translation>
</message>
<message>
<source>only</source>
<translation>仅此分数</translation>
</message>
<message>
<source>Accept a second score too, where both can fairly be defended.</source>
<translation>两个分数都说得通时，可以再接受一个分数。</translation>
</message>
<message>
<source>What you entered has not been saved.</source>
<translation>您输入的内容尚未保存。</translation>
</message>
<message>
<source>Why? (optional, for your own records)</source>
<translation>理由（可选，仅供自己记录）</translation>
</message>
<message>
<source>Score every dimension first.</source>
<translation>请先为每个维度评分。</translation>
</message>
<message>
<source>Compare</source>
<translation>对比</translation>
</message>
<message>
<source>Two systems side by side, on the items that both have.</source>
<translation>在两个系统共有的题目上并排对比。</translation>
</message>
<message>
<source>System A</source>
<translation>系统 A</translation>
</message>
<message>
<source>System B</source>
<translation>系统 B</translation>
</message>
<message>
<source>Whose work counts</source>
<translation>计入谁的评判</translation>
</message>
<message>
<source>Swap</source>
<translation>互换</translation>
</message>
<message>
<source>against</source>
<translation>对比</translation>
</message>
<message>
<source>Once two systems have ratings or votes, this page says which is better, and where.</source>
<translation>两个系统都有评分或投票后，这里会告诉您哪个更好、好在哪里。</translation>
</message>
<message>
<source>Nothing to compare yet</source>
<translation>还没有可对比的内容</translation>
</message>
<message>
<source>No ratings or votes count yet for: {systems}.</source>
<translation>以下系统还没有可计入的评分或投票：{systems}。</translation>
</message>
<message>
<source>Assign work…</source>
<translation>分配任务…</translation>
</message>
<message>
<source>Comparing…</source>
<translation>正在比较…</translation>
</message>
<message>
<source>{first} against {second}</source>
<translation>{first} 对比 {second}</translation>
</message>
<message>
<source>The verdict, where the two differ, and the items behind it.</source>
<translation>包含结论、两者的差异所在，以及相关题目。</translation>
</message>
<message>
<source>By dimension</source>
<translation>按维度</translation>
</message>
<message>
<source>By error type</source>
<translation>按错误类型</translation>
</message>
<message>
<source>A colour marks a difference that holds up among so many categories.</source>
<translation>带颜色的差异，在对类别数量做过校正后仍然成立。</translation>
</message>
<message>
<source>Items</source>
<translation>题目</translation>
</message>
<message>
<source>Read side by side</source>
<translation>并排阅读</translation>
</message>
<message>
<source>Items, biggest loss first</source>
<translation>题目（落后最多的在前）</translation>
</message>
<message>
<source>Assign {n} item</source>
<translation>分配 {n} 道题</translation>
</message>
<message>
<source>Assign {n} items</source>
<translation>分配 {n} 道题</translation>
</message>
<message>
<source>Assigning…</source>
<translation>正在分配…</translation>
</message>
<message>
<source>Assigned as {batch}. It reaches the team with their next packs.</source>
<translation>已分配为“{batch}”，将随下一个任务包发给团队。</translation>
</message>
<message>
<source>Assign work</source>
<translation>分配任务</translation>
</message>
<message>
<source>Assign</source>
<translation>分配</translation>
</message>
<message>
<source>{n} to read</source>
<translation>共 {n} 个</translation>
</message>
<message>
<source>{n} to read · ← and → move</source>
<translation>共 {n} 个 · 按 ← → 切换</translation>
</message>
<message>
<source>Earlier texts…</source>
<translation>以往的文本…</translation>
</message>
<message>
<source>Remove {n} answer</source>
<translation>移除 {n} 个回答</translation>
</message>
<message>
<source>Remove {n} answers</source>
<translation>移除 {n} 个回答</translation>
</message>
<message>
<source>Remove {n} item</source>
<translation>移除 {n} 道题目</translation>
</message>
<message>
<source>Remove {n} items</source>
<translation>移除 {n} 道题目</translation>
</message>
<message>
<source>Remove systems…</source>
<translation>移除系统…</translation>
</message>
<message>
<source>Restore {n} answer</source>
<translation>恢复 {n} 个回答</translation>
</message>
<message>
<source>Restore {n} answers</source>
<translation>恢复 {n} 个回答</translation>
</message>
<message>
<source>Restore {n} item</source>
<translation>恢复 {n} 道题目</translation>
</message>
<message>
<source>Restore {n} items</source>
<translation>恢复 {n} 道题目</translation>
</message>
<message>
<source>Restore systems…</source>
<translation>恢复系统…</translation>
</message>
<message>
<source>Rename or join systems…</source>
<translation>重命名或合并系统…</translation>
</message>
<message>
<source>Undo an import…</source>
<translation>撤销某次导入…</translation>
</message>
<message>
<source>Edit item {item}</source>
<translation>编辑题目 {item}</translation>
</message>
<message>
<source>Answer of {system}</source>
<translation>{system} 的回答</translation>
</message>
<message>
<source>It changes the meaning</source>
<translation>含义有变</translation>
</message>
<message>
<source>Work on the earlier text stops counting. You can send it back.</source>
<translation>针对旧文本的工作不再计入，可以退回重做。</translation>
</message>
<message>
<source>Wording only</source>
<translation>仅改措辞</translation>
</message>
<message>
<source>Such as a typing error. All work goes on counting.</source>
<translation>例如改正错别字。所有工作照常计入。</translation>
</message>
<message>
<source>This text is rated or assigned</source>
<translation>这段文本已有评分或已分配</translation>
</message>
<message>
<source>Earlier texts of item {item}</source>
<translation>题目 {item} 以往的文本</translation>
</message>
<message>
<source>Part</source>
<translation>部分</translation>
</message>
<message>
<source>Text</source>
<translation>文本</translation>
</message>
<message>
<source>Remove systems</source>
<translation>移除系统</translation>
</message>
<message>
<source>Restore systems</source>
<translation>恢复系统</translation>
</message>
<message>
<source>Restore</source>
<translation>恢复</translation>
</message>
<message>
<source>A removed system is in no pack and no result. Its answers and their ratings are kept.</source>
<translation>被移除的系统不会出现在任务包和结果中。它的回答和评分仍会保留。</translation>
</message>
<message>
<source>Send affected answers back</source>
<translation>退回受影响的回答</translation>
</message>
<message>
<source>Sent back. They reach the annotators with the next packs.</source>
<translation>已退回，将随下一批任务包送达标注员。</translation>
</message>
<message>
<source>Each annotator scores their own affected answers again, with the present text.</source>
<translation>每位标注员会按现在的文本，重新为自己受影响的回答评分。</translation>
</message>
<message>
<source>The text has changed. Please score this again.</source>
<translation>文本已有改动，请重新评分。</translation>
</message>
<message>
<source>Leave out</source>
<translation>排除</translation>
</message>
<message>
<source>Keep as a field of the item</source>
<translation>保留为题目的字段</translation>
</message>
<message>
<source>Item id</source>
<translation>题目编号</translation>
</message>
<message>
<source>One system's answers</source>
<translation>某个系统的回答</translation>
</message>
<message>
<source>Subcategory</source>
<translation>子类别</translation>
</message>
<message>
<source>Image file</source>
<translation>图片文件</translation>
</message>
<message>
<source>Chat messages</source>
<translation>对话消息</translation>
</message>
<message>
<source>Earlier messages</source>
<translation>之前的消息</translation>
</message>
<message>
<source>Rest of the question</source>
<translation>问题的其余部分</translation>
</message>
<message>
<source>Tools</source>
<translation>工具</translation>
</message>
<message>
<source>The system's reasoning</source>
<translation>系统的推理过程</translation>
</message>
<message>
<source>The system's steps</source>
<translation>系统的步骤</translation>
</message>
<message>
<source>Number of the turn</source>
<translation>轮次</translation>
</message>
<message>
<source>Replies to earlier turns</source>
<translation>此前各轮的回答</translation>
</message>
<message>
<source>Number of the sample</source>
<translation>采样序号</translation>
</message>
<message>
<source>Rater</source>
<translation>评分人</translation>
</message>
<message>
<source>One dimension's scores</source>
<translation>某个维度的分数</translation>
</message>
<message>
<source>Dimension's name</source>
<translation>维度名称</translation>
</message>
<message>
<source>Score</source>
<translation>分数</translation>
</message>
<message>
<source>One rater's scores</source>
<translation>某位评分人的分数</translation>
</message>
<message>
<source>One system's scores</source>
<translation>某个系统的分数</translation>
</message>
<message>
<source>One item's scores</source>
<translation>某个题目的分数</translation>
</message>
<message>
<source>A harness's scores</source>
<translation>评测框架的分数</translation>
</message>
<message>
<source>Winner, as a side</source>
<translation>胜者（A 或 B）</translation>
</message>
<message>
<source>Winner, by name</source>
<translation>胜者（系统名称）</translation>
</message>
<message>
<source>Chat messages A</source>
<translation>对话消息 A</translation>
</message>
<message>
<source>Chat messages B</source>
<translation>对话消息 B</translation>
</message>
<message>
<source>Length of A</source>
<translation>A 的长度</translation>
</message>
<message>
<source>Length of B</source>
<translation>B 的长度</translation>
</message>
<message>
<source>Start of a mark</source>
<translation>标记的起点</translation>
</message>
<message>
<source>End of a mark</source>
<translation>标记的终点</translation>
</message>
<message>
<source>How severe</source>
<translation>严重程度</translation>
</message>
<message>
<source>Marked words</source>
<translation>标记的文字</translation>
</message>
<message>
<source>Text that a mark lies in</source>
<translation>标记所在的文本</translation>
</message>
<message>
<source>Other system of a marked pair</source>
<translation>成对回答中的另一个系统</translation>
</message>
<message>
<source>Complete or optional marking</source>
<translation>完整标记或可选标记</translation>
</message>
<message>
<source>Seconds taken</source>
<translation>用时（秒）</translation>
</message>
<message>
<source>Date and time</source>
<translation>日期和时间</translation>
</message>
<message>
<source>Study, trial or hidden</source>
<translation>学习、试标或隐藏</translation>
</message>
<message>
<source>Person or judge</source>
<translation>真人或模型评审</translation>
</message>
<message>
<source>Where the rater is from</source>
<translation>评分人的来源</translation>
</message>
<message>
<source>Evidence</source>
<translation>依据</translation>
</message>
<message>
<source>Why it does not count</source>
<translation>不计入的原因</translation>
</message>
<message>
<source>Read in parts</source>
<translation>拆分后读取</translation>
</message>
<message>
<source>Show all columns</source>
<translation>显示所有列</translation>
</message>
<message>
<source>Add a path…</source>
<translation>添加路径…</translation>
</message>
<message>
<source>Reach into a list or an object, as in choices[0].text</source>
<translation>读取列表或对象内部的值，如 choices[0].text</translation>
</message>
<message>
<source>Taken</source>
<translation>已采用</translation>
</message>
<message>
<source>Left out</source>
<translation>已排除</translation>
</message>
<message>
<source>What {column} stands for</source>
<translation>{column} 所代表的名称</translation>
</message>
<message>
<source>Import {name}</source>
<translation>导入 {name}</translation>
</message>
<message>
<source>Import {n} files</source>
<translation>导入 {n} 个文件</translation>
</message>
<message>
<source>Show the columns of</source>
<translation>显示哪张表的列</translation>
</message>
<message>
<source>Mapping</source>
<translation>列映射</translation>
</message>
<message>
<source>Use a saved mapping…</source>
<translation>使用已保存的列映射…</translation>
</message>
<message>
<source>Save this mapping…</source>
<translation>保存此列映射…</translation>
</message>
<message>
<source>Undo my choices</source>
<translation>撤销我的选择</translation>
</message>
<message>
<source>Cancel</source>
<translation>取消</translation>
</message>
<message>
<source>Reading…</source>
<translation>正在读取…</translation>
</message>
<message>
<source>Leave out the {n} row with a problem</source>
<translation>略过 {n} 个有误的行</translation>
</message>
<message>
<source>Leave out the {n} rows with problems</source>
<translation>略过 {n} 个有误的行</translation>
</message>
<message>
<source>All notes</source>
<translation>全部说明</translation>
</message>
<message>
<source>Show the problems</source>
<translation>查看有误之处</translation>
</message>
<message>
<source>{n} row has a problem. Mend the file and import it again, or leave that row out.</source>
<translation>有 {n} 行有误。请修正文件后重新导入，或略过这些行。</translation>
</message>
<message>
<source>{n} rows have problems. Mend the file and import it again, or leave those rows out.</source>
<translation>有 {n} 行有误。请修正文件后重新导入，或略过这些行。</translation>
</message>
<message>
<source>Ready to import {what}.</source>
<translation>可以导入 {what}。</translation>
</message>
<message>
<source>Use a saved mapping</source>
<translation>使用已保存的列映射</translation>
</message>
<message>
<source>Mappings (*.toml)</source>
<translation>列映射 (*.toml)</translation>
</message>
<message>
<source>Save the mapping</source>
<translation>保存列映射</translation>
</message>
<message>
<source>nothing</source>
<translation>0 项内容</translation>
</message>
<message>
<source>{n} row was left out.</source>
<translation>已略过 {n} 行。</translation>
</message>
<message>
<source>{n} rows were left out.</source>
<translation>已略过 {n} 行。</translation>
</message>
<message>
<source>Assign them</source>
<translation>去分配</translation>
</message>
<message>
<source>Stopped. Nothing was imported.</source>
<translation>已停止。未导入任何内容。</translation>
</message>
<message>
<source>Known format: {tool}</source>
<translation>已识别的格式：{tool}</translation>
</message>
<message>
<source>{n} already in the project</source>
<translation>{n} 个已在项目中</translation>
</message>
<message>
<source>Questions</source>
<translation>问题</translation>
</message>
<message>
<source>Ratings</source>
<translation>评分</translation>
</message>
<message>
<source>Calibration examples</source>
<translation>校准样例</translation>
</message>
<message>
<source>Detect</source>
<translation>自动检测</translation>
</message>
<message>
<source>Simplified Chinese (GB18030)</source>
<translation>简体中文 (GB18030)</translation>
</message>
<message>
<source>Traditional Chinese (Big5)</source>
<translation>繁体中文 (Big5)</translation>
</message>
<message>
<source>Hong Kong (Big5-HKSCS)</source>
<translation>香港 (Big5-HKSCS)</translation>
</message>
<message>
<source>Western (Windows-1252)</source>
<translation>西欧 (Windows-1252)</translation>
</message>
<message>
<source>Central European (Windows-1250)</source>
<translation>中欧 (Windows-1250)</translation>
</message>
<message>
<source>Cyrillic (Windows-1251)</source>
<translation>西里尔文 (Windows-1251)</translation>
</message>
<message>
<source>Japanese (Shift JIS)</source>
<translation>日文 (Shift JIS)</translation>
</message>
<message>
<source>Korean (EUC-KR)</source>
<translation>韩文 (EUC-KR)</translation>
</message>
<message>
<source>All that is there</source>
<translation>全部内容</translation>
</message>
<message>
<source>Take</source>
<translation>导入内容</translation>
</message>
<message>
<source>Sheets</source>
<translation>工作表</translation>
</message>
<message>
<source>Those that hold data</source>
<translation>所有含数据的工作表</translation>
</message>
<message>
<source>System's name</source>
<translation>系统名称</translation>
</message>
<message>
<source>For files with no column of systems.</source>
<translation>用于没有系统列的文件。</translation>
</message>
<message>
<source>Rater's name</source>
<translation>评分人名称</translation>
</message>
<message>
<source>For files with no column of raters.</source>
<translation>用于没有评分人列的文件。</translation>
</message>
<message>
<source>As the file says</source>
<translation>以文件为准</translation>
</message>
<message>
<source>The raters are model judges</source>
<translation>评分人都是模型评审</translation>
</message>
<message>
<source>Model judges among the raters</source>
<translation>评分人中的模型评审</translation>
</message>
<message>
<source>People who are named like models</source>
<translation>名字像模型的人</translation>
</message>
<message>
<source>Take the harness's scores</source>
<translation>导入评测框架的分数</translation>
</message>
<message>
<source>By id, or else by question</source>
<translation>按编号，否则按问题</translation>
</message>
<message>
<source>By id</source>
<translation>按编号</translation>
</message>
<message>
<source>By question</source>
<translation>按问题</translation>
</message>
<message>
<source>Match rows to items</source>
<translation>各行与题目的匹配方式</translation>
</message>
<message>
<source>Ask me</source>
<translation>询问我</translation>
</message>
<message>
<source>New meaning</source>
<translation>含义有变</translation>
</message>
<message>
<source>Other text for what is rated</source>
<translation>文件与已评分的文本不同时</translation>
</message>
<message>
<source>Keep repeats as samples</source>
<translation>将重复回答保留为采样</translation>
</message>
<message>
<source>Encoding</source>
<translation>编码</translation>
</message>
<message>
<source>As the column shows</source>
<translation>根据该列判断</translation>
</message>
<message>
<source>Day first</source>
<translation>日在前</translation>
</message>
<message>
<source>Month first</source>
<translation>月在前</translation>
</message>
<message>
<source>Dates</source>
<translation>日期</translation>
</message>
<message>
<source>What cells stand for</source>
<translation>单元格的含义</translation>
</message>
<message>
<source>One a line, such as Good=3.</source>
<translation>每行一条，如 好=3。</translation>
</message>
<message>
<source>Path to the records</source>
<translation>记录的路径</translation>
</message>
<message>
<source>In a JSON file, such as results.rows.</source>
<translation>用于 JSON 文件，如 results.rows。</translation>
</message>
<message>
<source>Outside the file's own folder.</source>
<translation>即该文件所在文件夹之外。</translation>
</message>
<message>
<source>Guess the columns afresh</source>
<translation>重新推测各列</translation>
</message>
<message>
<source>More options</source>
<translation>更多选项</translation>
</message>
<message>
<source>As annotators see it</source>
<translation>标注员视图</translation>
</message>
<message>
<source>Problems</source>
<translation>有误之处</translation>
</message>
<message>
<source>Notes</source>
<translation>说明</translation>
</message>
<message>
<source>Place</source>
<translation>位置</translation>
</message>
<message>
<source>Problem</source>
<translation>出错原因</translation>
</message>
<message>
<source>Column or path</source>
<translation>列或路径</translation>
</message>
<message>
<source>Word</source>
<translation>文字</translation>
</message>
<message>
<source>Number</source>
<translation>数字</translation>
</message>
<message>
<source>The questions and answers in this project. Drop files on this window to add more.</source>
<translation>本项目的问题和回答。把文件拖到此窗口即可添加。</translation>
</message>
<message>
<source>Data</source>
<translation>数据</translation>
</message>
<message>
<source>Import files…</source>
<translation>导入文件…</translation>
</message>
<message>
<source>Data files ({patterns});;All files (*)</source>
<translation>数据文件 ({patterns});;所有文件 (*)</translation>
</message>
<message>
<source>Import files</source>
<translation>导入文件</translation>
</message>
<message>
<source>Drop a file of answers here</source>
<translation>把回答文件拖到这里</translation>
</message>
<message>
<source>Excel, CSV, JSON, JSON Lines or Parquet. Each row holds a question, with a column for each system's answer, or with one system and its answer. Ratings and votes from other tools can come too. You see a preview before anything is added.</source>
<translation>支持 Excel、CSV、JSON、JSON Lines 或 Parquet。每行一个问题，可以每个系统的回答各占一列，也可以每行一个系统及其回答。也可以导入其他工具的评分和投票。添加之前会先显示预览。</translation>
</message>
<message>
<source>Send back…</source>
<translation>退回…</translation>
</message>
<message>
<source>Removed</source>
<translation>已移除</translation>
</message>
<message>
<source>ANSWER · {system}</source>
<translation>回答 · {system}</translation>
</message>
<message>
<source>ANSWER</source>
<translation>回答</translation>
</message>
<message>
<source>Alignment</source>
<translation>标准对齐</translation>
</message>
<message>
<source>← Previous</source>
<translation>← 上一个</translation>
</message>
<message>
<source>Next →</source>
<translation>下一个 →</translation>
</message>
<message>
<source>Hide names</source>
<translation>隐藏姓名</translation>
</message>
<message>
<source>Show systems</source>
<translation>显示系统</translation>
</message>
<message>
<source>Full screen</source>
<translation>全屏</translation>
</message>
<message>
<source>{number} of {count}</source>
<translation>{number} / {count}</translation>
</message>
<message>
<source>Pair</source>
<translation>回答对</translation>
</message>
<message>
<source>Decide here</source>
<translation>在此裁定</translation>
</message>
<message>
<source>These answers are not in the project.</source>
<translation>这些回答不在项目中。</translation>
</message>
<message>
<source>Sent back to {n} person, with their next pack.</source>
<translation>已退回给 {n} 人，将随下一个任务包送达。</translation>
</message>
<message>
<source>Sent back to {n} people, with their next packs.</source>
<translation>已退回给 {n} 人，将随下一个任务包送达。</translation>
</message>
<message>
<source>They look at it again. Their present answer counts until then.</source>
<translation>他们会重新查看。在此之前，现有的作答仍然计入。</translation>
</message>
<message>
<source>To</source>
<translation>发给</translation>
</message>
<message>
<source>Drop this item</source>
<translation>弃用这道题目</translation>
</message>
<message>
<source>Drop</source>
<translation>弃用</translation>
</message>
<message>
<source>Dropped. You can restore it from Dropped items.</source>
<translation>已弃用。您可以在“已弃用的题目”中恢复。</translation>
</message>
<message>
<source>The question and all answers to it leave the packs and the results. The work on them is kept.</source>
<translation>该问题及其所有回答将从任务包和结果中移除。相关的工作会保留。</translation>
</message>
<message>
<source>What is wrong with it?</source>
<translation>这道题目有什么问题？</translation>
</message>
<message>
<source>Make a calibration example</source>
<translation>制作校准样例</translation>
</message>
<message>
<source>Add example</source>
<translation>添加样例</translation>
</message>
<message>
<source>Added to the calibration set.</source>
<translation>已加入校准集。</translation>
</message>
<message>
<source>Annotators see the agreed scores with these reasons.</source>
<translation>标注员会看到商定的分数和这些理由。</translation>
</message>
<message>
<source>For study</source>
<translation>用于学习</translation>
</message>
<message>
<source>For trials</source>
<translation>用于试标</translation>
</message>
<message>
<source>Anyone who was at the discussion already knows the scores.</source>
<translation>参加过讨论的人已经知道分数。</translation>
</message>
<message>
<source>Table</source>
<translation>表格</translation>
</message>
<message>
<source>Show all columns in place of the answer</source>
<translation>收起回答，显示所有列</translation>
</message>
<message>
<source>Reason, which annotators see as feedback (R)</source>
<translation>理由，标注员会在反馈中看到（R）</translation>
</message>
<message>
<source>Decide  ⏎</source>
<translation>裁定  ⏎</translation>
</message>
<message>
<source>Decide</source>
<translation>裁定</translation>
</message>
<message>
<source>Ask one more…</source>
<translation>再请一人…</translation>
</message>
<message>
<source>Drop…</source>
<translation>弃用…</translation>
</message>
<message>
<source>Make an example…</source>
<translation>制作样例…</translation>
</message>
<message>
<source>Take back</source>
<translation>撤回</translation>
</message>
<message>
<source>This item is dropped, so nothing on it counts.</source>
<translation>这道题目已弃用，相关内容都不计入。</translation>
</message>
<message>
<source>New work has arrived since this was decided. Decide again to confirm or change it.</source>
<translation>裁定之后又收到了新的评判。请重新裁定，以确认或更改。</translation>
</message>
<message>
<source>Its merged label was accepted without a reading.</source>
<translation>此回答合并后的标签未经阅读即被采纳。</translation>
</message>
<message>
<source>Sent back: {n} person has yet to reply.</source>
<translation>已退回：还有 {n} 人未回复。</translation>
</message>
<message>
<source>Sent back: {n} people have yet to reply.</source>
<translation>已退回：还有 {n} 人未回复。</translation>
</message>
<message>
<source>{name} needs a score.</source>
<translation>“{name}”需要分数。</translation>
</message>
<message>
<source>Decision saved.</source>
<translation>裁定已保存。</translation>
</message>
<message>
<source>Decision taken back.</source>
<translation>裁定已撤回。</translation>
</message>
<message>
<source>Undone.</source>
<translation>已撤销。</translation>
</message>
<message>
<source>Not saved.</source>
<translation>未保存。</translation>
</message>
<message>
<source>Show or hide what the judges wrote</source>
<translation>显示或隐藏模型评审的理由</translation>
</message>
<message>
<source>Person {n}</source>
<translation>人员 {n}</translation>
</message>
<message>
<source>Everyone's scores and comments</source>
<translation>所有人的分数和备注</translation>
</message>
<message>
<source>Agreed</source>
<translation>商定结果</translation>
</message>
<message>
<source>No one has scored this yet.</source>
<translation>还没有人评过。</translation>
</message>
<message>
<source>Found no errors</source>
<translation>未发现错误</translation>
</message>
<message>
<source>{score} (old meaning)</source>
<translation>{score}（旧含义）</translation>
</message>
<message>
<source>judge</source>
<translation>模型评审</translation>
</message>
<message>
<source>simulated</source>
<translation>模拟</translation>
</message>
<message>
<source>More room (Z)</source>
<translation>扩大阅读区（Z）</translation>
</message>
<message>
<source>Put the scores away while you read</source>
<translation>阅读时收起分数</translation>
</message>
<message>
<source>ANSWER A</source>
<translation>回答 A</translation>
</message>
<message>
<source>ANSWER B</source>
<translation>回答 B</translation>
</message>
<message>
<source>A restored item counts again, with all the work on it.</source>
<translation>恢复的题目及其全部工作会重新计入。</translation>
</message>
<message>
<source>Dropped items</source>
<translation>已弃用的题目</translation>
</message>
<message>
<source>Restored.</source>
<translation>已恢复。</translation>
</message>
<message>
<source>No item is dropped.</source>
<translation>没有已弃用的题目。</translation>
</message>
<message>
<source>Again</source>
<translation>复查</translation>
</message>
<message>
<source>Disputes</source>
<translation>分歧</translation>
</message>
<message>
<source>How far apart people are, as a share of the scale.</source>
<translation>各人分数的差距，以占分值范围的比例表示。</translation>
</message>
<message>
<source>Gap</source>
<translation>差距</translation>
</message>
<message>
<source>Undecided</source>
<translation>待裁定</translation>
</message>
<message>
<source>Flagged or skipped</source>
<translation>已上报或跳过</translation>
</message>
<message>
<source>All batches</source>
<translation>所有批次</translation>
</message>
<message>
<source>Any gap</source>
<translation>所有差距</translation>
</message>
<message>
<source>One point or less</source>
<translation>不超过 1 分</translation>
</message>
<message>
<source>Over one point</source>
<translation>超过 1 分</translation>
</message>
<message>
<source>Any dimension</source>
<translation>所有维度</translation>
</message>
<message>
<source>Align the team</source>
<translation>对齐团队标准</translation>
</message>
<message>
<source>Show these on a projector</source>
<translation>投影展示</translation>
</message>
<message>
<source>Accept the merged label of all of these…</source>
<translation>全部采纳合并后的标签…</translation>
</message>
<message>
<source>Ask one more person about all of these…</source>
<translation>全部再请一人评判…</translation>
</message>
<message>
<source>Dropped items…</source>
<translation>已弃用的题目…</translation>
</message>
<message>
<source>More</source>
<translation>更多</translation>
</message>
<message>
<source>{open:,} undecided, {decided:,} decided · ← and → move</source>
<translation>{open:,} 个待裁定，{decided:,} 个已裁定 · 按 ← → 切换</translation>
</message>
<message>
<source>Nothing is left to decide in this batch</source>
<translation>本批次已没有待裁定的内容</translation>
</message>
<message>
<source>Show all batches</source>
<translation>显示所有批次</translation>
</message>
<message>
<source>You decided {n} answer.</source>
<translation>您已裁定 {n} 个回答。</translation>
</message>
<message>
<source>You decided {n} answers.</source>
<translation>您已裁定 {n} 个回答。</translation>
</message>
<message>
<source>Annotators get feedback on their own work with their next packs.</source>
<translation>标注员会在下一个任务包中收到对自己工作的反馈。</translation>
</message>
<message>
<source>Everything is settled</source>
<translation>全部裁定完毕</translation>
</message>
<message>
<source>Answers on which people differ, or that they flag or skip, are listed here once returns are merged.</source>
<translation>合并回传文件后，大家意见不一、上报或跳过的回答会列在这里。</translation>
</message>
<message>
<source>No disputes</source>
<translation>没有分歧</translation>
</message>
<message>
<source>Nothing is disputed, so there is nothing to ask.</source>
<translation>没有分歧，因此无需征求意见。</translation>
</message>
<message>
<source>Merged labels</source>
<translation>合并后的标签</translation>
</message>
<message>
<source>A row for each answer, with its labels and how each came about.</source>
<translation>每个回答一行，含其标签及各标签的由来。</translation>
</message>
<message>
<source>Merged verdicts</source>
<translation>合并后的结论</translation>
</message>
<message>
<source>A row for each pair of answers, with the verdict on it.</source>
<translation>每对回答一行，含其结论。</translation>
</message>
<message>
<source>Raw ratings</source>
<translation>原始评分</translation>
</message>
<message>
<source>A row for each score, by people and by judges.</source>
<translation>每个分数一行，包括人工和模型评审。</translation>
</message>
<message>
<source>Raw votes</source>
<translation>原始投票</translation>
</message>
<message>
<source>A row for each vote, by people and by judges.</source>
<translation>每票一行，包括人工和模型评审。</translation>
</message>
<message>
<source>Error marks</source>
<translation>错误标记</translation>
</message>
<message>
<source>A row for each mark, with its place, type and severity.</source>
<translation>每处标记一行，含位置、类型和严重程度。</translation>
</message>
<message>
<source>Questions and answers</source>
<translation>问题和回答</translation>
</message>
<message>
<source>The texts, with any images in a folder beside the file.</source>
<translation>文本内容；图片保存在文件旁边的文件夹中。</translation>
</message>
<message>
<source>Preference pairs</source>
<translation>偏好对</translation>
</message>
<message>
<source>Chosen and rejected answers, for training a model.</source>
<translation>选中与落选的回答，用于训练模型。</translation>
</message>
<message>
<source>Excel workbook</source>
<translation>Excel 工作簿</translation>
</message>
<message>
<source>Opens in Excel and LibreOffice, with every id kept as text.</source>
<translation>可用 Excel 和 LibreOffice 打开，所有编号都保持为文本。</translation>
</message>
<message>
<source>Opens in Excel and in any statistics program.</source>
<translation>可用 Excel 和任何统计软件打开。</translation>
</message>
<message>
<source>Like CSV, with tabs between the cells.</source>
<translation>与 CSV 类似，单元格以制表符分隔。</translation>
</message>
<message>
<source>For programs. Every text stays exactly as it is.</source>
<translation>供程序使用。所有文本保持原样。</translation>
</message>
<message>
<source>For large tables in pandas, R or Spark.</source>
<translation>适合在 pandas、R 或 Spark 中处理大表。</translation>
</message>
<message>
<source>Median</source>
<translation>中位数</translation>
</message>
<message>
<source>Mean</source>
<translation>平均值</translation>
</message>
<message>
<source>Majority</source>
<translation>多数</translation>
</message>
<message>
<source>Weighted by reliability</source>
<translation>按可靠性加权</translation>
</message>
<message>
<source>Format</source>
<translation>格式</translation>
</message>
<message>
<source>Merge by</source>
<translation>合并方式</translation>
</message>
<message>
<source>Count once, as their mean</source>
<translation>取平均，只计一次</translation>
</message>
<message>
<source>Count every one</source>
<translation>每次都计入</translation>
</message>
<message>
<source>A rater's repeated scores</source>
<translation>同一评分人的重复分数</translation>
</message>
<message>
<source>How far one answer's scores must lead, as a share of the scale.</source>
<translation>一个回答的分数须领先多少，以占分值范围的比例表示。</translation>
</message>
<message>
<source>Least margin</source>
<translation>最小差距</translation>
</message>
<message>
<source>Settled labels only</source>
<translation>仅限已确定的标签</translation>
</message>
<message>
<source>Without unresolved or under-labelled rows.</source>
<translation>不含未决或评分人数不足的行。</translation>
</message>
<message>
<source>Without pilots, hidden checks and people who were left out.</source>
<translation>不含试点、隐藏检查和被排除的人员。</translation>
</message>
<message>
<source>Only work that counts</source>
<translation>仅限计入结果的工作</translation>
</message>
<message>
<source>Replace people's names</source>
<translation>替换人员姓名</translation>
</message>
<message>
<source>With annotator-1, annotator-2 and so on.</source>
<translation>替换为 annotator-1、annotator-2 等。</translation>
</message>
<message>
<source>With sheets of ratings, agreement and ranking beside the labels.</source>
<translation>除标签外，还附有评分、一致性和排名工作表。</translation>
</message>
<message>
<source>The verdict given most.</source>
<translation>得票最多的结论。</translation>
</message>
<message>
<source>Labels, ratings and answers for spreadsheets and programs, and a report to send on.</source>
<translation>供电子表格和程序使用的标签、评分和回答，以及可对外发送的报告。</translation>
</message>
<message>
<source>Write a report…</source>
<translation>生成报告…</translation>
</message>
<message>
<source>Preview</source>
<translation>预览</translation>
</message>
<message>
<source>Import answers, and have them rated. The labels can then be written from here.</source>
<translation>请导入回答并安排评分，之后即可在这里导出标签。</translation>
</message>
<message>
<source>Nothing to export yet</source>
<translation>暂无可导出的内容</translation>
</message>
<message>
<source>Go to Data</source>
<translation>前往“数据”</translation>
</message>
<message>
<source>Preparing the preview…</source>
<translation>正在准备预览…</translation>
</message>
<message>
<source>The first {n} are shown.</source>
<translation>仅显示前 {n} 行。</translation>
</message>
<message>
<source>Ordinal</source>
<translation>定序</translation>
</message>
<message>
<source>Nominal</source>
<translation>定类</translation>
</message>
<message>
<source>Interval</source>
<translation>定距</translation>
</message>
<message>
<source>Ratio</source>
<translation>定比</translation>
</message>
<message>
<source>PDF files (*.pdf)</source>
<translation>PDF 文件 (*.pdf)</translation>
</message>
<message>
<source>Web pages (*.html)</source>
<translation>网页 (*.html)</translation>
</message>
<message>
<source>Save the report</source>
<translation>保存报告</translation>
</message>
<message>
<source>Writing the report…</source>
<translation>正在生成报告…</translation>
</message>
<message>
<source>Write a report</source>
<translation>生成报告</translation>
</message>
<message>
<source>Save…</source>
<translation>保存…</translation>
</message>
<message>
<source>Web page</source>
<translation>网页</translation>
</message>
<message>
<source>One file that opens in any browser, offline.</source>
<translation>单个文件，可在任何浏览器中离线打开。</translation>
</message>
<message>
<source>PDF</source>
<translation>PDF</translation>
</message>
<message>
<source>For printing, or for an appendix.</source>
<translation>适合打印或用作附录。</translation>
</message>
<message>
<source>Form</source>
<translation>文件格式</translation>
</message>
<message>
<source>The protocol, the rubric, the team, agreement, exclusions, the ranking and a methods paragraph.</source>
<translation>包含流程、评分标准、团队、一致性、排除情况、排名和一段方法说明。</translation>
</message>
<message>
<source>{project} report</source>
<translation>{project} 报告</translation>
</message>
<message>
<source>Model</source>
<translation>模型</translation>
</message>
<message>
<source>Labels are merged by</source>
<translation>标签的合并方式</translation>
</message>
<message>
<source>Choose the method that you export with.</source>
<translation>请选择导出时所用的方法。</translation>
</message>
<message>
<source>Level of alpha</source>
<translation>Alpha 的测量尺度</translation>
</message>
<message>
<source>Numbers stand for names, as in exports. The lead's reasons about people are left out.</source>
<translation>与导出时一样，用编号代替姓名。组长针对个人给出的理由会略去。</translation>
</message>
<message>
<source>All categories</source>
<translation>所有类别</translation>
</message>
<message>
<source>All systems</source>
<translation>所有系统</translation>
</message>
<message>
<source>All annotators</source>
<translation>所有标注员</translation>
</message>
<message>
<source>Rubric version</source>
<translation>评分标准版本</translation>
</message>
<message>
<source>All rubric versions</source>
<translation>所有评分标准版本</translation>
</message>
<message>
<source>Tick those to keep. With none ticked, all are kept.</source>
<translation>勾选要保留的项。不勾选则全部保留。</translation>
</message>
<message>
<source>History</source>
<translation>历史</translation>
</message>
<message>
<source>What was done to this project. Nothing is ever deleted.</source>
<translation>对本项目做过的操作。任何内容都不会被删除。</translation>
</message>
<message>
<source>Redo</source>
<translation>重做</translation>
</message>
<message>
<source>Everything</source>
<translation>全部</translation>
</message>
<message>
<source>Imports</source>
<translation>导入记录</translation>
</message>
<message>
<source>Undo this import</source>
<translation>撤销这次导入</translation>
</message>
<message>
<source>Redo this import</source>
<translation>重做这次导入</translation>
</message>
<message>
<source>What another import also brought stays. Work on its answers is kept and set aside.</source>
<translation>其他导入中也有的内容不受影响。针对这批回答的评判会保留，但不再计入。</translation>
</message>
<message>
<source>An import can be undone at any time. Other steps are undone from the last one back.</source>
<translation>导入可以随时撤销。其他操作只能从最近的一步往前撤销。</translation>
</message>
<message>
<source>By the clock of the computer that made it.</source>
<translation>以做出修改的那台电脑的时钟为准。</translation>
</message>
<message>
<source>Overview</source>
<translation>概览</translation>
</message>
<message>
<source>Team</source>
<translation>团队</translation>
</message>
<message>
<source>Leaderboard</source>
<translation>排行榜</translation>
</message>
<message>
<source>Judges</source>
<translation>模型评审</translation>
</message>
<message>
<source>Among people it is undefined. {reason}</source>
<translation>人与人之间的一致性无法计算。{reason}</translation>
</message>
<message>
<source>An interval needs {count} items.</source>
<translation>计算区间需要 {count} 道题。</translation>
</message>
<message>
<source>Judge</source>
<translation>模型评审</translation>
</message>
<message>
<source>Kind of work</source>
<translation>任务类型</translation>
</message>
<message>
<source>experts</source>
<translation>专家</translation>
</message>
<message>
<source>trained people</source>
<translation>受训人员</translation>
</message>
<message>
<source>a crowd</source>
<translation>众包人员</translation>
</message>
<message>
<source>Margin to suit the people</source>
<translation>按人员类型选择容差</translation>
</message>
<message>
<source>Margin {value}, for {people}</source>
<translation>容差 {value}，适用于{people}</translation>
</message>
<message>
<source>Margin</source>
<translation>容差</translation>
</message>
<message>
<source>How far ahead a person may be before that outweighs the judge's lower cost.</source>
<translation>人工领先多少，才足以抵消模型评审的成本优势。</translation>
</message>
<message>
<source>Advantage probability</source>
<translation>优势概率</translation>
</message>
<message>
<source>Matches people</source>
<translation>与人工吻合</translation>
</message>
<message>
<source>Rankings agree</source>
<translation>排名一致程度</translation>
</message>
<message>
<source>The two orders disagree</source>
<translation>两种顺序结论不同</translation>
</message>
<message>
<source>Agreement by dimension</source>
<translation>各维度的一致性</translation>
</message>
<message>
<source>Krippendorff's alpha</source>
<translation>Krippendorff alpha</translation>
</message>
<message>
<source>The systems, by people and by the judge</source>
<translation>人工与模型评审给各系统的评价</translation>
</message>
<message>
<source>People's score</source>
<translation>人工分数</translation>
</message>
<message>
<source>Judge's score</source>
<translation>模型评审分数</translation>
</message>
<message>
<source>This needs two systems that both have judged.</source>
<translation>需要两个双方都评过的系统。</translation>
</message>
<message>
<source>Points more lenient than people</source>
<translation>比人工高出几分</translation>
</message>
<message>
<source>Correlation of that gap with length</source>
<translation>该差值与长度的相关性</translation>
</message>
<message>
<source>Confusion</source>
<translation>混淆情况</translation>
</message>
<message>
<source>Agreement by category</source>
<translation>各类别的一致性</translation>
</message>
<message>
<source>There are none.</source>
<translation>没有。</translation>
</message>
<message>
<source>Person</source>
<translation>人员</translation>
</message>
<message>
<source>Labels</source>
<translation>标签</translation>
</message>
<message>
<source>Judge as close</source>
<translation>模型评审不逊于此人</translation>
</message>
<message>
<source>Person as close</source>
<translation>此人不逊于模型评审</translation>
</message>
<message>
<source>p-value</source>
<translation>p 值</translation>
</message>
<message>
<source>Judge holds its own</source>
<translation>模型评审达标</translation>
</message>
<message>
<source>Against each person</source>
<translation>与各人对比</translation>
</message>
<message>
<source>Each person is left out in turn, and both are measured against the others. Ties count for both.</source>
<translation>依次留出每个人，将此人和模型评审分别与其余人比较。平局对双方都计入。</translation>
</message>
<message>
<source>Double-click one to read it.</source>
<translation>双击即可阅读。</translation>
</message>
<message>
<source>Checking…</source>
<translation>正在核验…</translation>
</message>
<message>
<source>No judge to check yet</source>
<translation>还没有可核验的模型评审</translation>
</message>
<message>
<source>Run a judge</source>
<translation>运行模型评审</translation>
</message>
<message>
<source>This judge has given no score yet.</source>
<translation>此模型评审尚未给出分数。</translation>
</message>
<message>
<source>This needs the answers' texts.</source>
<translation>需要回答的文本。</translation>
</message>
<message>
<source>that it is as close to the others as a person</source>
<translation>模型评审与其他人的接近程度不亚于真人的概率</translation>
</message>
<message>
<source>of {count} labels that both gave</source>
<translation>双方都给出的标签共 {count} 个</translation>
</message>
<message>
<source>Spearman; Kendall's is {kendall:.2f}</source>
<translation>Spearman 系数；Kendall 系数为 {kendall:.2f}</translation>
</message>
<message>
<source>of {count} pairs</source>
<translation>共 {count} 对</translation>
</message>
<message>
<source>Dimension: {name}.</source>
<translation>维度：{name}。</translation>
</message>
<message>
<source>Server…</source>
<translation>服务器…</translation>
</message>
<message>
<source>Any server with OpenAI's chat interface: hosted, vLLM, Ollama or llama.cpp. Questions and answers are sent to it.</source>
<translation>任何兼容 OpenAI 对话接口的服务器：托管服务、vLLM、Ollama 或 llama.cpp。问题和回答会发送给它。</translation>
</message>
<message>
<source>Server</source>
<translation>服务器</translation>
</message>
<message>
<source>Address</source>
<translation>地址</translation>
</message>
<message>
<source>In full. Most addresses end in /v1.</source>
<translation>请填写完整地址。多数地址以 /v1 结尾。</translation>
</message>
<message>
<source>Leave it empty to use the key saved for this address. A local server usually needs none.</source>
<translation>留空则使用为此地址保存的密钥。本地服务器通常不需要密钥。</translation>
</message>
<message>
<source>Otherwise it is forgotten when this window closes. It never enters a project, pack or export.</source>
<translation>否则关闭此窗口后即被清除。密钥绝不会写入项目、任务包或导出文件。</translation>
</message>
<message>
<source>Keep the key in the system keyring</source>
<translation>把密钥存入系统密钥环</translation>
</message>
<message>
<source>Optional. OPENAI_API_KEY is used without being named here, but only for OpenAI.</source>
<translation>可选。OPENAI_API_KEY 无需在此填写，但仅用于 OpenAI。</translation>
</message>
<message>
<source>Or the environment variable that holds the key</source>
<translation>或存放密钥的环境变量</translation>
</message>
<message>
<source>For an http:// address on another computer. Others on the network could read the key.</source>
<translation>用于其他电脑上的 http:// 地址。网络上的其他人可能看到密钥。</translation>
</message>
<message>
<source>Seconds to wait for a reply</source>
<translation>等待回复的秒数</translation>
</message>
<message>
<source>Forget the key</source>
<translation>删除密钥</translation>
</message>
<message>
<source>Server: {address}</source>
<translation>服务器：{address}</translation>
</message>
<message>
<source>No server is named, so nothing is sent anywhere.</source>
<translation>尚未指定服务器，因此不会向任何地方发送内容。</translation>
</message>
<message>
<source>Generating answers</source>
<translation>正在生成回答</translation>
</message>
<message>
<source>As the server knows it.</source>
<translation>填写服务器上使用的名称。</translation>
</message>
<message>
<source>By default, the model's. An answer that this system already has is never replaced.</source>
<translation>默认为模型名称。该系统已有的回答绝不会被替换。</translation>
</message>
<message>
<source>Longest reply, in tokens</source>
<translation>最长回复（词元）</translation>
</message>
<message>
<source>Not set</source>
<translation>未设置</translation>
</message>
<message>
<source>AlignBench's categories start at its own settings.</source>
<translation>AlignBench 的类别默认采用其自身的设置。</translation>
</message>
<message>
<source>Temperature for each category</source>
<translation>各类别的温度</translation>
</message>
<message>
<source>System under test</source>
<translation>受测系统</translation>
</message>
<message>
<source>Read the answers</source>
<translation>阅读回答</translation>
</message>
<message>
<source>No questions yet</source>
<translation>还没有题目</translation>
</message>
<message>
<source>Import questions, and a model can answer them here.</source>
<translation>导入题目后，即可在这里让模型作答。</translation>
</message>
<message>
<source>Other questions</source>
<translation>其他题目</translation>
</message>
<message>
<source>All questions</source>
<translation>所有题目</translation>
</message>
<message>
<source>The server's own, one on each line, such as enable_thinking=false or reasoning_effort="low".</source>
<translation>服务器特有的参数，每行一个，例如 enable_thinking=false 或 reasoning_effort="low"。</translation>
</message>
<message>
<source>Extra parameters</source>
<translation>附加参数</translation>
</message>
<message>
<source>Size of the sample</source>
<translation>样本大小</translation>
</message>
<message>
<source>Try on a sample of</source>
<translation>试运行，样本数</translation>
</message>
<message>
<source>Run on everything…</source>
<translation>全部运行…</translation>
</message>
<message>
<source>Requests at once</source>
<translation>并发请求数</translation>
</message>
<message>
<source>Further tries</source>
<translation>重试次数</translation>
</message>
<message>
<source>Cap on requests</source>
<translation>请求数上限</translation>
</message>
<message>
<source>No cap</source>
<translation>不限</translation>
</message>
<message>
<source>Cap on tokens</source>
<translation>词元上限</translation>
</message>
<message>
<source>Limits</source>
<translation>限额</translation>
</message>
<message>
<source>Nothing is left to ask.</source>
<translation>没有需要请求的内容了。</translation>
</message>
<message>
<source>Send them to {address}?</source>
<translation>发送到 {address} 吗？</translation>
</message>
<message>
<source>Send</source>
<translation>发送</translation>
</message>
<message>
<source>{done} of {total} replies have come.</source>
<translation>已收到 {done} 条回复，共 {total} 条。</translation>
</message>
<message>
<source>{parameter} is now among the extra parameters. Run again.</source>
<translation>已将 {parameter} 加入附加参数，请重新运行。</translation>
</message>
<message>
<source>Does the judge mark what people mark?</source>
<translation>模型评审与人工标出的错误一致吗？</translation>
</message>
<message>
<source>Marks by type</source>
<translation>各类型的错误标记</translation>
</message>
<message>
<source>On {n} answer that both searched for every error.</source>
<translation>基于双方都逐一查找过错误的 {n} 个回答。</translation>
</message>
<message>
<source>On {n} answers that both searched for every error.</source>
<translation>基于双方都逐一查找过错误的 {n} 个回答。</translation>
</message>
<message>
<source>Templates</source>
<translation>模板</translation>
</message>
<message>
<source>Replies</source>
<translation>回复</translation>
</message>
<message>
<source>Check against people</source>
<translation>对照人工核验</translation>
</message>
<message>
<source>Generate answers</source>
<translation>生成回答</translation>
</message>
<message>
<source>Keep its work, such as that of a trial template, out of every result. Nothing is deleted.</source>
<translation>使其工作（如试用模板的结果）不计入任何结果。不会删除任何内容。</translation>
</message>
<message>
<source>The reply</source>
<translation>回复</translation>
</message>
<message>
<source>Only failures, split verdicts and dropped quotes</source>
<translation>仅显示失败、结论不一或有引文被舍弃的回复</translation>
</message>
<message>
<source>Read the answer</source>
<translation>阅读回答</translation>
</message>
<message>
<source>Try one on a sample, and its scores, reasons and failures appear here.</source>
<translation>先在样本上试运行，分数、理由和失败情况会显示在这里。</translation>
</message>
<message>
<source>No judge has been run</source>
<translation>尚未运行模型评审</translation>
</message>
<message>
<source>Count again</source>
<translation>重新计入</translation>
</message>
<message>
<source>Judging</source>
<translation>正在评审</translation>
</message>
<message>
<source>Kind</source>
<translation>类型</translation>
</message>
<message>
<source>Template's language</source>
<translation>模板语言</translation>
</message>
<message>
<source>Those that people compare, or else all</source>
<translation>人工比较过的回答对（没有则取全部）</translation>
</message>
<message>
<source>Every pair of answers to an item</source>
<translation>同一题目的每一对回答</translation>
</message>
<message>
<source>It quotes each error, with the rubric's type and severity. That makes it another judge.</source>
<translation>它会引用每一处错误，并按评分标准给出类型和严重程度。勾选后算作另一个模型评审。</translation>
</message>
<message>
<source>Mark errors too</source>
<translation>同时标记错误</translation>
</message>
<message>
<source>Study examples from the calibration set, with their scores and reasons.</source>
<translation>校准集中的学习样例，附分数和理由。</translation>
</message>
<message>
<source>Worked examples</source>
<translation>讲解样例</translation>
</message>
<message>
<source>A second judge takes only the first one's failures and its disagreements with people.</source>
<translation>第二评审只处理第一评审失败的部分及其与人工不一致的部分。</translation>
</message>
<message>
<source>Second to</source>
<translation>作为谁的第二评审</translation>
</message>
<message>
<source>JSON schema</source>
<translation>JSON Schema</translation>
</message>
<message>
<source>Any JSON</source>
<translation>任意 JSON</translation>
</message>
<message>
<source>Plain text</source>
<translation>纯文本</translation>
</message>
<message>
<source>Choose another where the server lacks JSON schemas. Every reply is validated.</source>
<translation>如果服务器不支持 JSON Schema，请选择其他格式。每条回复都会经过校验。</translation>
</message>
<message>
<source>Reply format</source>
<translation>回复格式</translation>
</message>
<message>
<source>Temperature</source>
<translation>温度</translation>
</message>
<message>
<source>Send the temperature</source>
<translation>发送温度参数</translation>
</message>
<message>
<source>Requests</source>
<translation>请求</translation>
</message>
<message>
<source>Read the replies</source>
<translation>阅读回复</translation>
</message>
<message>
<source>Not a second judge</source>
<translation>不作为第二评审</translation>
</message>
<message>
<source>Language</source>
<translation>语言</translation>
</message>
<message>
<source>Back to the shipped wording</source>
<translation>恢复内置措辞</translation>
</message>
<message>
<source>A changed template makes a different judge.</source>
<translation>模板改变后，即视为另一个模型评审。</translation>
</message>
<message>
<source>User prompt</source>
<translation>用户提示词</translation>
</message>
<message>
<source>Preview with marks</source>
<translation>预览时含错误标记</translation>
</message>
<message>
<source>What the judge gets</source>
<translation>模型评审收到的内容</translation>
</message>
<message>
<source>The template has changed</source>
<translation>模板已更改</translation>
</message>
<message>
<source>Save your changes?</source>
<translation>保存更改吗？</translation>
</message>
<message>
<source>Places that are filled in: {names}</source>
<translation>会被填入的占位符：{names}</translation>
</message>
<message>
<source>Saved. Runs with this wording count as a different judge.</source>
<translation>已保存。使用此措辞的运行将视为另一个模型评审。</translation>
</message>
<message>
<source>Import answers or votes, and their systems appear here.</source>
<translation>导入回答或投票后，其系统会显示在这里。</translation>
</message>
<message>
<source>Only public systems with enough votes are listed. This table is for the arena's own staff.</source>
<translation>只有票数足够的公开系统才会上榜。此表仅供竞技场内部人员使用。</translation>
</message>
<message>
<source>Draw the next pairs…</source>
<translation>抽取下一批回答对…</translation>
</message>
<message>
<source>Published method</source>
<translation>公布的方法</translation>
</message>
<message>
<source>Change…</source>
<translation>更改…</translation>
</message>
<message>
<source>Private report…</source>
<translation>专属报告…</translation>
</message>
<message>
<source>Share</source>
<translation>分享</translation>
</message>
<message>
<source>Leaderboard…</source>
<translation>排行榜…</translation>
</message>
<message>
<source>A web page of the listed systems, the method and its log.</source>
<translation>一个网页，包含上榜系统、方法及其变更记录。</translation>
</message>
<message>
<source>For one provider, with its unreleased systems. Name a system's provider under Edit.</source>
<translation>供单个提供方使用，含其未发布的系统。可在“编辑”中填写系统的提供方。</translation>
</message>
<message>
<source>Votes…</source>
<translation>投票…</translation>
</message>
<message>
<source>With personal details scrubbed and voters pseudonymized.</source>
<translation>个人信息已脱敏，投票人使用化名。</translation>
</message>
<message>
<source>Log of method changes</source>
<translation>方法变更记录</translation>
</message>
<message>
<source>The method has not been changed.</source>
<translation>方法尚未变更过。</translation>
</message>
<message>
<source>Its name while unreleased. Left empty, one is made up.</source>
<translation>未发布期间使用的名称。留空则自动生成。</translation>
</message>
<message>
<source>Access ends</source>
<translation>停止访问日期</translation>
</message>
<message>
<source>YYYY-MM-DD</source>
<translation>年-月-日，如 2026-01-31</translation>
</message>
<message>
<source>The released version differs from the tested one</source>
<translation>发布的版本与受测版本不同</translation>
</message>
<message>
<source>Shown beside a retired or delisted system.</source>
<translation>显示在已退役或已除名的系统旁边。</translation>
</message>
<message>
<source>Reason, for the log</source>
<translation>理由（写入变更记录）</translation>
</message>
<message>
<source>Private report</source>
<translation>专属报告</translation>
</message>
<message>
<source>Tables (*.jsonl *.csv *.xlsx)</source>
<translation>表格 (*.jsonl *.csv *.xlsx)</translation>
</message>
<message>
<source>Writing {file}…</source>
<translation>正在写入 {file}…</translation>
</message>
<message>
<source>Out of {count}</source>
<translation>共 {count} 个</translation>
</message>
<message>
<source>This needs votes on pairs of answers. Assign pairs, import votes, or run a pairwise judge.</source>
<translation>需要对回答对的投票。请分配回答对、导入投票，或运行成对比较的模型评审。</translation>
</message>
<message>
<source>No votes to show</source>
<translation>没有可显示的投票</translation>
</message>
<message>
<source>How far the ranks move</source>
<translation>名次变动有多大</translation>
</message>
<message>
<source>Votes flipped</source>
<translation>翻转的票数</translation>
</message>
<message>
<source>Simulated voters' accuracy</source>
<translation>模拟投票人的准确率</translation>
</message>
<message>
<source>Each system's rank</source>
<translation>各系统的名次</translation>
</message>
<message>
<source>Rank as recorded, and its range over the trials</source>
<translation>实际名次及其在各次试验中的范围</translation>
</message>
<message>
<source>Replaying the votes…</source>
<translation>正在重放投票…</translation>
</message>
<message>
<source>Trials: {trials}. Votes: {votes}.</source>
<translation>试验 {trials} 次，共 {votes} 票。</translation>
</message>
<message>
<source>Position bias</source>
<translation>位置偏差</translation>
</message>
<message>
<source>Share of wins by side A, ties aside</source>
<translation>A 侧获胜的比例（不含平局）</translation>
</message>
<message>
<source>Share of wins by the longer answer, ties aside</source>
<translation>较长回答获胜的比例（不含平局）</translation>
</message>
<message>
<source>No such votes</source>
<translation>没有此类投票</translation>
</message>
<message>
<source>No leaning</source>
<translation>无偏向</translation>
</message>
<message>
<source>Bias</source>
<translation>偏差</translation>
</message>
<message>
<source>Longer answers may also be better ones. Style control, under Options, holds length equal.</source>
<translation>较长的回答也可能确实更好。“选项”中的风格控制可以排除长度的影响。</translation>
</message>
<message>
<source>Each kind of voter, and each judge</source>
<translation>各类投票人及各模型评审</translation>
</message>
<message>
<source>Methods</source>
<translation>方法</translation>
</message>
<message>
<source>Nothing is pooled. Accuracy needs gold or adjudicated labels; a dash means that no work allows a figure.</source>
<translation>各方法互不混合。准确率需要金标准或裁定结果；短横线表示没有可供计算的数据。</translation>
</message>
<message>
<source>Accuracy and consistency</source>
<translation>准确率与一致性</translation>
</message>
<message>
<source>These need gold, adjudicated labels, overlap or repeats.</source>
<translation>需要金标准、裁定结果、重叠评分或复测。</translation>
</message>
<message>
<source>How alike the rankings are</source>
<translation>各排名有多相似</translation>
</message>
<message>
<source>This needs two methods that ranked the same three systems or more.</source>
<translation>需要两种方法对至少三个相同的系统做过排名。</translation>
</message>
<message>
<source>Spearman's rank correlation.</source>
<translation>Spearman 等级相关系数。</translation>
</message>
<message>
<source>Ways of judging, on this project</source>
<translation>本项目中的各种评判方式</translation>
</message>
<message>
<source>Accuracy</source>
<translation>准确率</translation>
</message>
<message>
<source>Agrees with others</source>
<translation>与他人一致</translation>
</message>
<message>
<source>Agrees with itself</source>
<translation>与自身一致</translation>
</message>
<message>
<source>Share of labels</source>
<translation>占标签的比例</translation>
</message>
<message>
<source>Kendall {kendall:.2f}, over {count} systems</source>
<translation>Kendall {kendall:.2f}，基于 {count} 个系统</translation>
</message>
<message>
<source>Which system is best, and how sure that is.</source>
<translation>哪个系统最好，以及有多大把握。</translation>
</message>
<message>
<source>Options…</source>
<translation>选项…</translation>
</message>
<message>
<source>Ranking…</source>
<translation>正在排名…</translation>
</message>
<message>
<source>These change this view only.</source>
<translation>这些选项只影响当前视图。</translation>
</message>
<message>
<source>As the rubric says</source>
<translation>按评分标准的规定</translation>
</message>
<message>
<source>Corrects for harsh and lenient annotators, by the answers that they share.</source>
<translation>根据重叠的回答，校正偏严和偏宽的标注员。</translation>
</message>
<message>
<source>Adjust for severity</source>
<translation>校正宽严度</translation>
</message>
<message>
<source>As papers print them. A system that met easier items then looks better than it is.</source>
<translation>即论文中常见的算法。遇到较容易题目的系统会显得比实际更好。</translation>
</message>
<message>
<source>Plain means</source>
<translation>简单平均</translation>
</message>
<message>
<source>Sandwich</source>
<translation>三明治估计</translation>
</message>
<message>
<source>Bootstrap</source>
<translation>自助法</translation>
</message>
<message>
<source>Intervals</source>
<translation>置信区间</translation>
</message>
<message>
<source>Holds length, headings, bold spans and list items equal.</source>
<translation>排除长度、标题、加粗文字和列表项的影响。</translation>
</message>
<message>
<source>Style control</source>
<translation>风格控制</translation>
</message>
<message>
<source>Gives every pair of systems the same say, however often it was drawn.</source>
<translation>无论被抽中多少次，每对系统的权重都相同。</translation>
</message>
<message>
<source>Reweighting</source>
<translation>重新加权</translation>
</message>
<message>
<source>Narrower intervals, which hold for these items only.</source>
<translation>区间更窄，但只适用于这些题目。</translation>
</message>
<message>
<source>Votes taken as independent</source>
<translation>视各票相互独立</translation>
</message>
<message>
<source>Count public voters with few votes</source>
<translation>计入票数很少的公众投票人</translation>
</message>
<message>
<source>Otherwise a rater's repeated rows in an imported file are averaged.</source>
<translation>否则，导入文件中同一评分人的重复行会取平均。</translation>
</message>
<message>
<source>Count every repeat</source>
<translation>每次重复都计入</translation>
</message>
<message>
<source>Unreleased, retired and delisted ones, and those short of votes.</source>
<translation>未发布、已退役、已除名及票数不足的系统。</translation>
</message>
<message>
<source>Show systems that are not listed</source>
<translation>显示未上榜的系统</translation>
</message>
<message>
<source>Error profile</source>
<translation>错误分布</translation>
</message>
<message>
<source>No marks</source>
<translation>没有错误标记</translation>
</message>
<message>
<source>Read these answers</source>
<translation>阅读这些回答</translation>
</message>
<message>
<source>Annotators mark an error by selecting its words and pressing E. Marks can also be imported.</source>
<translation>标注员选中文字后按 E 即可标记错误。也可以导入错误标记。</translation>
</message>
<message>
<source>Nothing to show yet</source>
<translation>暂无可显示的内容</translation>
</message>
<message>
<source>Marks per answer, where every error was looked for.</source>
<translation>在逐一查找了所有错误的回答中，平均每个回答的标记数。</translation>
</message>
<message>
<source>How many marks.</source>
<translation>错误标记的数量。</translation>
</message>
<message>
<source>Click a cell for its examples.</source>
<translation>点击单元格可查看实例。</translation>
</message>
<message>
<source>{n} mark</source>
<translation>{n} 处标记</translation>
</message>
<message>
<source>{n} marks</source>
<translation>{n} 处标记</translation>
</message>
<message>
<source>Estimates of people's scores, with 95% intervals</source>
<translation>人工分数的估计值及 95% 置信区间</translation>
</message>
<message>
<source>Estimates</source>
<translation>估计值</translation>
</message>
<message>
<source>Estimate</source>
<translation>估计值</translation>
</message>
<message>
<source>People score a random share of the items, and a model judge scores them all. Together they give people's leaderboard, with narrower intervals and without the judge's bias.</source>
<translation>人工为随机抽取的一部分题目评分，模型评审为全部题目评分。两者结合即可估计出人工评分的排行榜，区间更窄，且不带模型评审的偏差。</translation>
</message>
<message>
<source>Assign a random share…</source>
<translation>分配随机样本…</translation>
</message>
<message>
<source>Fewer human labels</source>
<translation>减少人工标注</translation>
</message>
<message>
<source>People and judge</source>
<translation>人工加模型评审</translation>
</message>
<message>
<source>People alone</source>
<translation>仅人工</translation>
</message>
<message>
<source>Judge alone</source>
<translation>仅模型评审</translation>
</message>
<message>
<source>Standings</source>
<translation>名次</translation>
</message>
<message>
<source>Profiles</source>
<translation>分项表现</translation>
</message>
<message>
<source>Errors</source>
<translation>错误</translation>
</message>
<message>
<source>Head to head</source>
<translation>两两对比</translation>
</message>
<message>
<source>Fewer labels</source>
<translation>减少标注</translation>
</message>
<message>
<source>Arena</source>
<translation>竞技场</translation>
</message>
<message>
<source>Payout</source>
<translation>报酬</translation>
</message>
<message>
<source>Rate</source>
<translation>单价</translation>
</message>
<message>
<source>Deduction</source>
<translation>扣减</translation>
</message>
<message>
<source>Total pay</source>
<translation>报酬合计</translation>
</message>
<message>
<source>Gross</source>
<translation>应得总额</translation>
</message>
<message>
<source>Votes on pairs that others voted on too.</source>
<translation>其他人也投过同一对回答的票数。</translation>
</message>
<message>
<source>Consistency</source>
<translation>一致率</translation>
</message>
<message>
<source>Deducted</source>
<translation>已扣减</translation>
</message>
<message>
<source>No crowd voter has returned a vote yet.</source>
<translation>还没有众包投票人回传投票。</translation>
</message>
<message>
<source>Set the rule before you write crowd packs: each voter is told it before the first vote.</source>
<translation>请在生成众包任务包之前设定规则：每位投票人在第一次投票前都会被告知。</translation>
</message>
<message>
<source>Payout sheet</source>
<translation>报酬表</translation>
</message>
<message>
<source>Batches</source>
<translation>批次</translation>
</message>
<message>
<source>Export the sheet…</source>
<translation>导出报酬表…</translation>
</message>
<message>
<source>Reward rule…</source>
<translation>报酬规则…</translation>
</message>
<message>
<source>for each vote</source>
<translation>每票</translation>
</message>
<message>
<source>Up to {share:.0%}</source>
<translation>最高 {share:.0%}</translation>
</message>
<message>
<source>growing evenly as consistency falls below {needed:.0%}</source>
<translation>一致率低于 {needed:.0%} 时按比例增加</translation>
</message>
<message>
<source>Crowd voters: {count}</source>
<translation>众包投票人：{count}</translation>
</message>
<message>
<source>Reward rule</source>
<translation>报酬规则</translation>
</message>
<message>
<source>Tables (*.xlsx *.csv *.jsonl)</source>
<translation>表格 (*.xlsx *.csv *.jsonl)</translation>
</message>
<message>
<source>Systems shown</source>
<translation>显示的系统</translation>
</message>
<message>
<source>Best {count}</source>
<translation>前 {count} 名</translation>
</message>
<message>
<source>All {count}</source>
<translation>全部 {count} 个</translation>
</message>
<message>
<source>Nothing to rank</source>
<translation>没有可排名的内容</translation>
</message>
<message>
<source>Merge your team's returns, import ratings or votes, or run a model judge.</source>
<translation>请合并团队的回传文件、导入评分或投票，或运行模型评审。</translation>
</message>
<message>
<source>No ratings or votes yet</source>
<translation>还没有评分或投票</translation>
</message>
<message>
<source>Go to Arena</source>
<translation>前往“竞技场”</translation>
</message>
<message>
<source>No system is listed yet</source>
<translation>还没有系统上榜</translation>
</message>
<message>
<source>Scores, with 95% intervals</source>
<translation>得分及 95% 置信区间</translation>
</message>
<message>
<source>Means by dimension</source>
<translation>各维度均分</translation>
</message>
<message>
<source>Point at one for its interval.</source>
<translation>将鼠标移到数值上可查看区间。</translation>
</message>
<message>
<source>What style is worth</source>
<translation>风格的影响</translation>
</message>
<message>
<source>Rating points for one standard deviation more</source>
<translation>每增加一个标准差带来的等级分</translation>
</message>
<message>
<source>Taken off for severity</source>
<translation>按宽严度扣除的分数</translation>
</message>
<message>
<source>Above zero, they score higher than the others.</source>
<translation>大于零表示给分比他人高。</translation>
</message>
<message>
<source>Not listed</source>
<translation>未上榜</translation>
</message>
<message>
<source>Rank range: {ranks}</source>
<translation>名次范围：{ranks}</translation>
</message>
<message>
<source>{system} scores {score}.</source>
<translation>{system} 的得分为 {score}。</translation>
</message>
<message>
<source>{system} has the best score, but {n} other system could be first.</source>
<translation>{system} 得分最高，但另有 {n} 个系统也可能是第一。</translation>
</message>
<message>
<source>{system} has the best score, but {n} other systems could be first.</source>
<translation>{system} 得分最高，但另有 {n} 个系统也可能是第一。</translation>
</message>
<message>
<source>{system} is clearly ahead of all the others.</source>
<translation>{system} 明显领先于其他所有系统。</translation>
</message>
<message>
<source>Votes counted: {count}. Items: {items}.</source>
<translation>计入 {count} 票，共 {items} 道题目。</translation>
</message>
<message>
<source>Marks counted: {count}. Items: {items}.</source>
<translation>计入 {count} 处错误标记，共 {items} 道题目。</translation>
</message>
<message>
<source>Scores counted: {count}. Items: {items}.</source>
<translation>计入 {count} 个分数，共 {items} 道题目。</translation>
</message>
<message>
<source>This ranking is by model judges.</source>
<translation>此排名来自模型评审。</translation>
</message>
<message>
<source>Systems to compare</source>
<translation>要比较的系统</translation>
</message>
<message>
<source>The best three</source>
<translation>前三名</translation>
</message>
<message>
<source>Separation</source>
<translation>区分度</translation>
</message>
<message>
<source>How well each dimension separates the systems</source>
<translation>各维度对系统的区分度</translation>
</message>
<message>
<source>Systems by category</source>
<translation>各系统的分类别表现</translation>
</message>
<message>
<source>No profile to show</source>
<translation>没有可显示的分项表现</translation>
</message>
<message>
<source>Votes give a profile where their items have categories.</source>
<translation>题目带有类别时，投票也能给出分项表现。</translation>
</message>
<message>
<source>Expected win rate against all rivals</source>
<translation>对所有对手的期望胜率</translation>
</message>
<message>
<source>Win rate</source>
<translation>胜率</translation>
</message>
<message>
<source>Opponent</source>
<translation>对手</translation>
</message>
<message>
<source>No two of these systems have met.</source>
<translation>这些系统彼此都未对比过。</translation>
</message>
<message>
<source>How often the row's answer to an item did better than the column's. A tie is half a win.</source>
<translation>在同一题目上，该行系统的回答优于该列系统的比例。平局各算半胜。</translation>
</message>
<message>
<source>How often the row beat the column. A tie is half a win; an empty cell means they never met.</source>
<translation>该行系统胜过该列系统的比例。平局各算半胜；空白表示两者从未对比过。</translation>
</message>
<message>
<source>{n} meeting</source>
<translation>{n} 次对比</translation>
</message>
<message>
<source>{n} meetings</source>
<translation>{n} 次对比</translation>
</message>
<message>
<source>Set-up</source>
<translation>准备</translation>
</message>
<message>
<source>Training</source>
<translation>培训</translation>
</message>
<message>
<source>Review</source>
<translation>复核</translation>
</message>
<message>
<source>Finished</source>
<translation>已完成</translation>
</message>
<message>
<source>Back up now</source>
<translation>立即备份</translation>
</message>
<message>
<source>Import answers</source>
<translation>导入回答</translation>
</message>
<message>
<source>Review the examples</source>
<translation>复核样例</translation>
</message>
<message>
<source>Settle conflicts</source>
<translation>处理冲突</translation>
</message>
<message>
<source>Go to Rubric</source>
<translation>前往“评分标准”</translation>
</message>
<message>
<source>Start a pilot…</source>
<translation>开始试点…</translation>
</message>
<message>
<source>Reassign work…</source>
<translation>重新分配…</translation>
</message>
<message>
<source>Merge returns…</source>
<translation>合并回传文件…</translation>
</message>
<message>
<source>Score spot checks…</source>
<translation>抽查评分…</translation>
</message>
<message>
<source>Settle disputes</source>
<translation>裁定分歧</translation>
</message>
<message>
<source>Go to Export</source>
<translation>前往“导出”</translation>
</message>
<message>
<source>Import the answers, or drop their files on this window.</source>
<translation>导入回答，或把文件拖到此窗口。</translation>
</message>
<message>
<source>Check the dimensions, and what each score means.</source>
<translation>检查各个维度及每个分数的含义。</translation>
</message>
<message>
<source>Review the examples that annotators study and are tried on.</source>
<translation>复核供标注员学习和试标的样例。</translation>
</message>
<message>
<source>Assign the work, send each person a pack, and merge what they return.</source>
<translation>分配任务，给每人发送任务包，再合并他们回传的结果。</translation>
</message>
<message>
<source>Decide the answers on which people differ.</source>
<translation>裁定大家意见不一的回答。</translation>
</message>
<message>
<source>Write the merged labels and a report.</source>
<translation>导出合并后的标签和报告。</translation>
</message>
<message>
<source>Returned</source>
<translation>已回传</translation>
</message>
<message>
<source>Open disputes</source>
<translation>待裁定分歧</translation>
</message>
<message>
<source>How a project goes</source>
<translation>项目流程</translation>
</message>
<message>
<source>Backing up…</source>
<translation>正在备份…</translation>
</message>
<message>
<source>Backed up.</source>
<translation>已备份。</translation>
</message>
<message>
<source>This is a demo. Its annotators are simulated, and its answers are model-written.</source>
<translation>这是演示项目。其中的标注员是模拟的，回答由模型撰写。</translation>
</message>
<message>
<source>Try the annotator's side</source>
<translation>以标注员身份体验</translation>
</message>
<message>
<source>NEXT</source>
<translation>下一步</translation>
</message>
<message>
<source>Release production…</source>
<translation>发布正式标注…</translation>
</message>
<message>
<source>{n:,} ready to work</source>
<translation>{n:,} 人可开始工作</translation>
</message>
<message>
<source>{n:,} simulated</source>
<translation>{n:,} 人为模拟</translation>
</message>
<message>
<source>{n} public voter</source>
<translation>{n} 位公众投票人</translation>
</message>
<message>
<source>{n} public voters</source>
<translation>{n} 位公众投票人</translation>
</message>
<message>
<source>and {n} conflict</source>
<translation>另有 {n} 处冲突</translation>
</message>
<message>
<source>and {n} conflicts</source>
<translation>另有 {n} 处冲突</translation>
</message>
<message>
<source>No work is out</source>
<translation>没有进行中的任务</translation>
</message>
<message>
<source>{n:,} to go</source>
<translation>还剩 {n:,} 个</translation>
</message>
<message>
<source>{n:,} to go · too early to say</source>
<translation>还剩 {n:,} 个 · 暂无法预计</translation>
</message>
<message>
<source>See the pilot</source>
<translation>查看试点</translation>
</message>
<message>
<source>Still to finish: {names}.</source>
<translation>尚未完成：{names}。</translation>
</message>
<message>
<source>Writing your pack…</source>
<translation>正在生成您的任务包…</translation>
</message>
<message>
<source>How do the systems stand?</source>
<translation>各系统表现如何？</translation>
</message>
<message>
<source>The systems are ranked once production work is merged.</source>
<translation>合并正式标注的结果后，即可为系统排名。</translation>
</message>
<message>
<source>By judges, not people.</source>
<translation>来自模型评审，而非人工。</translation>
</message>
<message>
<source>The first {shown} of {all}.</source>
<translation>共 {all} 个，显示前 {shown} 个。</translation>
</message>
<message>
<source>{name}, with its 95% interval</source>
<translation>{name}及其 95% 置信区间</translation>
</message>
<message>
<source>There are no answers behind this mark.</source>
<translation>此处没有对应的回答。</translation>
</message>
<message>
<source>Whole numbers</source>
<translation>整数</translation>
</message>
<message>
<source>Words in no order</source>
<translation>无顺序的类别</translation>
</message>
<message>
<source>Kind of scale</source>
<translation>量表类型</translation>
</message>
<message>
<source>The words, separated by commas</source>
<translation>各类别，用逗号分隔</translation>
</message>
<message>
<source>Lowest score</source>
<translation>最低分</translation>
</message>
<message>
<source>Highest score</source>
<translation>最高分</translation>
</message>
<message>
<source>Allow “not applicable”</source>
<translation>允许“不适用”</translation>
</message>
<message>
<source>Which way it runs</source>
<translation>量表方向</translation>
</message>
<message>
<source>Which way is better?</source>
<translation>哪一端更好？</translation>
</message>
<message>
<source>Add a condition</source>
<translation>添加条件</translation>
</message>
<message>
<source>Key (the column in exports)</source>
<translation>标识（导出时的列名）</translation>
</message>
<message>
<source>Question for the annotator</source>
<translation>向标注员提出的问题</translation>
</message>
<message>
<source>0 leaves it out.</source>
<translation>设为 0 则不计入。</translation>
</message>
<message>
<source>In a system's total</source>
<translation>计入系统总分的方式</translation>
</message>
<message>
<source>What each score means</source>
<translation>各分数的含义</translation>
</message>
<message>
<source>Applies to</source>
<translation>适用范围</translation>
</message>
<message>
<source>Other names in files, separated by commas</source>
<translation>文件中的其他名称，用逗号分隔</translation>
</message>
<message>
<source>First score of the new anchor</source>
<translation>新分值说明的起始分数</translation>
</message>
<message>
<source>Add an anchor</source>
<translation>添加分值说明</translation>
</message>
<message>
<source>Each anchor covers the scores up to the next one.</source>
<translation>每条说明适用到下一条说明之前的所有分数。</translation>
</message>
<message>
<source>Anchor for {score}</source>
<translation>{score} 分的说明</translation>
</message>
<message>
<source>Field of the item</source>
<translation>题目的字段</translation>
</message>
<message>
<source>One value a line</source>
<translation>每行一个值</translation>
</message>
<message>
<source>Values of the field</source>
<translation>字段的取值</translation>
</message>
<message>
<source>In this project: {values}</source>
<translation>本项目中有：{values}</translation>
</message>
<message>
<source>is one of</source>
<translation>为以下之一</translation>
</message>
<message>
<source>Dimensions</source>
<translation>维度</translation>
</message>
<message>
<source>Name of the rubric</source>
<translation>评分标准的名称</translation>
</message>
<message>
<source>The mean of the dimensions</source>
<translation>各维度的平均分</translation>
</message>
<message>
<source>Points earned out of 100, by subject (LLMEval-2)</source>
<translation>按学科计算的百分制得分（LLMEval-2）</translation>
</message>
<message>
<source>The overall score, by group of categories (AlignBench)</source>
<translation>按类别分组的综合得分（AlignBench）</translation>
</message>
<message>
<source>A system's total on the leaderboard</source>
<translation>系统在排行榜上的总分</translation>
</message>
<message>
<source>Markdown. Annotators read this first, and can open it while they score.</source>
<translation>支持 Markdown。标注员会先阅读此内容，评分时也可随时打开。</translation>
</message>
<message>
<source>Each error type and severity needs a name and a key.</source>
<translation>每个错误类型和严重程度都需要名称和标识。</translation>
</message>
<message>
<source>The rubric needs a name.</source>
<translation>评分标准需要名称。</translation>
</message>
<message>
<source>New dimension</source>
<translation>新维度</translation>
</message>
<message>
<source>not in the total</source>
<translation>不计入总分</translation>
</message>
<message>
<source>some items</source>
<translation>部分题目</translation>
</message>
<message>
<source>Not complete</source>
<translation>尚未填完</translation>
</message>
<message>
<source>A dimension needs a name.</source>
<translation>维度需要名称。</translation>
</message>
<message>
<source>{name}: a dimension needs a key.</source>
<translation>{name}：请填写维度的标识。</translation>
</message>
<message>
<source>{name}: a condition needs a field and at least one value.</source>
<translation>{name}：条件需要一个字段和至少一个值。</translation>
</message>
<message>
<source>{name}: say which way is better.</source>
<translation>{name}：请选择哪一端更好。</translation>
</message>
<message>
<source>Move up</source>
<translation>上移</translation>
</message>
<message>
<source>Move down</source>
<translation>下移</translation>
</message>
<message>
<source>When to choose it</source>
<translation>何时选用</translation>
</message>
<message>
<source>Key (the word in exports)</source>
<translation>标识（导出时使用的名称）</translation>
</message>
<message>
<source>Penalty</source>
<translation>罚分</translation>
</message>
<message>
<source>What one such mark costs in a ranking by errors.</source>
<translation>按错误排名时，每处这样的标记计多少罚分。</translation>
</message>
<message>
<source>The dimension that it lowers</source>
<translation>影响哪个维度</translation>
</message>
<message>
<source>Change one only if this type should cost more or less than the others.</source>
<translation>只有当这一类型的罚分应高于或低于其他类型时，才需要修改。</translation>
</message>
<message>
<source>Marks give counts and examples, but no ranking or agreement.</source>
<translation>错误标记可提供次数和实例，但不用于排名和一致性。</translation>
</message>
<message>
<source>A score in the middle of its scale, or worse, needs a mark under that dimension.</source>
<translation>分数处于量表中点或更差时，须在该维度下标记一处错误。</translation>
</message>
<message>
<source>An answer with no marks counts as free of errors, so marks can rank systems.</source>
<translation>没有标记的回答视为没有错误，因此可以按错误给系统排名。</translation>
</message>
<message>
<source>Types</source>
<translation>类型</translation>
</message>
<message>
<source>Severities</source>
<translation>严重程度</translation>
</message>
<message>
<source>Error types and severities</source>
<translation>错误类型和严重程度</translation>
</message>
<message>
<source>Penalty {weight}</source>
<translation>罚分 {weight}</translation>
</message>
<message>
<source>No severities</source>
<translation>未设置严重程度</translation>
</message>
<message>
<source>Without them, every mark costs the same.</source>
<translation>不设严重程度时，每处标记的罚分相同。</translation>
</message>
<message>
<source>Error types let annotators say how an answer fails. Without them, a mark names only a dimension.</source>
<translation>有了错误类型，标注员就能说明回答错在哪里。没有类型时，标记只能指明维度。</translation>
</message>
<message>
<source>Add the usual types</source>
<translation>添加常用类型</translation>
</message>
<message>
<source>No error types</source>
<translation>未设置错误类型</translation>
</message>
<message>
<source>Annotator's view</source>
<translation>标注员视图</translation>
</message>
<message>
<source>Versions</source>
<translation>版本</translation>
</message>
<message>
<source>Language of the wording</source>
<translation>措辞的语言</translation>
</message>
<message>
<source>Wording in</source>
<translation>措辞语言</translation>
</message>
<message>
<source>Discard edits</source>
<translation>放弃修改</translation>
</message>
<message>
<source>Save as a new version…</source>
<translation>保存为新版本…</translation>
</message>
<message>
<source>{name} · version {number}</source>
<translation>{name} · 第 {number} 版</translation>
</message>
<message>
<source>The gold of {n} calibration example was set under an earlier meaning.</source>
<translation>有 {n} 个校准样例的金标准是按旧含义确定的。</translation>
</message>
<message>
<source>The gold of {n} calibration examples was set under an earlier meaning.</source>
<translation>有 {n} 个校准样例的金标准是按旧含义确定的。</translation>
</message>
<message>
<source>Your edits to the rubric have not been saved.</source>
<translation>您对评分标准的修改尚未保存。</translation>
</message>
<message>
<source>Import a rubric</source>
<translation>导入评分标准</translation>
</message>
<message>
<source>{file} is now your draft. Look it over, then save it.</source>
<translation>{file} 已成为您的草稿。请检查后保存。</translation>
</message>
<message>
<source>Export the rubric</source>
<translation>导出评分标准</translation>
</message>
<message>
<source>Saving the rubric…</source>
<translation>正在保存评分标准…</translation>
</message>
<message>
<source>Saved. Annotators see what changed when they open their next pack.</source>
<translation>已保存。标注员打开下一个任务包时会看到改动。</translation>
</message>
<message>
<source>Save a new version</source>
<translation>保存新版本</translation>
</message>
<message>
<source>The same answer deserves the same score as before.</source>
<translation>同一个回答应得的分数与以前相同。</translation>
</message>
<message>
<source>A change of meaning</source>
<translation>含义有变</translation>
</message>
<message>
<source>An answer may now deserve another score.</source>
<translation>同一个回答现在可能应得不同的分数。</translation>
</message>
<message>
<source>What kind of edit is this?</source>
<translation>这是哪一类修改？</translation>
</message>
<message>
<source>Edited in one language only: {places}. Use “Wording in” to edit the other too.</source>
<translation>以下内容只修改了一种语言：{places}。请用“措辞语言”切换，修改另一种语言。</translation>
</message>
<message>
<source>What changed, for the annotators</source>
<translation>给标注员的改动说明</translation>
</message>
<message>
<source>They also see the edits.</source>
<translation>他们也会看到具体改动。</translation>
</message>
<message>
<source>Sending back…</source>
<translation>正在退回…</translation>
</message>
<message>
<source>Each annotator scores their own affected answers again, under the present rubric.</source>
<translation>每位标注员按现行评分标准重评自己受影响的回答。</translation>
</message>
<message>
<source>Another answer</source>
<translation>换一个回答</translation>
</message>
<message>
<source>Try the keys. Nothing here is saved.</source>
<translation>可以试试按键。这里的操作不会保存。</translation>
</message>
<message>
<source>A question stands here.</source>
<translation>这里显示问题。</translation>
</message>
<message>
<source>An answer stands here.</source>
<translation>这里显示回答。</translation>
</message>
<message>
<source>Saved</source>
<translation>保存时间</translation>
</message>
<message>
<source>What changed</source>
<translation>改动内容</translation>
</message>
<message>
<source>Use as my draft</source>
<translation>用作草稿</translation>
</message>
<message>
<source>First version</source>
<translation>初始版本</translation>
</message>
<message>
<source>Change of meaning: {names}</source>
<translation>含义有变：{names}</translation>
</message>
<message>
<source>This is the first version.</source>
<translation>这是初始版本。</translation>
</message>
<message>
<source>Cancelled</source>
<translation>已取消</translation>
</message>
<message>
<source>Load again</source>
<translation>重新加载</translation>
</message>
<message>
<source>From {batch}.</source>
<translation>来自“{batch}”。</translation>
</message>
<message>
<source>Agreement is too low to rely on: {names}.</source>
<translation>一致性过低，不可采信：{names}。</translation>
</message>
<message>
<source>Continue</source>
<translation>下一步</translation>
</message>
<message>
<source>Amount</source>
<translation>数量</translation>
</message>
<message>
<source>Back</source>
<translation>上一步</translation>
</message>
<message>
<source>Score answers</source>
<translation>为回答评分</translation>
</message>
<message>
<source>Trained annotators score each answer on the rubric.</source>
<translation>受训标注员按评分标准为每个回答评分。</translation>
</message>
<message>
<source>Compare pairs: trained voters</source>
<translation>成对比较：受训投票人</translation>
</message>
<message>
<source>With calibration examples and hidden checks.</source>
<translation>配有校准样例和隐藏检查。</translation>
</message>
<message>
<source>Compare pairs: crowd</source>
<translation>成对比较：众包</translation>
</message>
<message>
<source>Named voters who are told a reward rule, with no training.</source>
<translation>实名投票人，事先告知报酬规则，无需培训。</translation>
</message>
<message>
<source>Compare pairs: open pack</source>
<translation>成对比较：公开任务包</translation>
</message>
<message>
<source>One pack that anyone can copy. Voters get pseudonyms.</source>
<translation>一个任何人都可复制的任务包。投票人使用化名。</translation>
</message>
<message>
<source>What should people do?</source>
<translation>要大家做什么？</translation>
</message>
<message>
<source>Everyone gets the same small batch, so that you can align the team first.</source>
<translation>所有人做同一小批任务，以便先对齐团队标准。</translation>
</message>
<message>
<source>The work whose labels you keep.</source>
<translation>这批任务的标签会被正式采用。</translation>
</message>
<message>
<source>Who takes part?</source>
<translation>谁来参加？</translation>
</message>
<message>
<source>New annotators</source>
<translation>新标注员</translation>
</message>
<message>
<source>One name to a line, or with commas between.</source>
<translation>每行一个姓名，或用逗号分隔。</translation>
</message>
<message>
<source>Size of the pilot</source>
<translation>试点规模</translation>
</message>
<message>
<source>Answers or pairs.</source>
<translation>回答或回答对的数量。</translation>
</message>
<message>
<source>Pairs to draw</source>
<translation>抽取的回答对数</translation>
</message>
<message>
<source>Pairs for each voter</source>
<translation>每位投票人的回答对数</translation>
</message>
<message>
<source>Overlap</source>
<translation>重叠人数</translation>
</message>
<message>
<source>How many people get each answer or pair. Agreement needs at least two.</source>
<translation>每个回答或回答对分给几个人。计算一致性至少需要两人。</translation>
</message>
<message>
<source>On top of those who have it already. The batch is recorded as hand-picked, so its work stays out of comparisons and of estimates that need a random draw.</source>
<translation>不含已分到这些回答的人。此批次会记为手动挑选，其标注不计入系统对比，也不计入需要随机抽样的估计。</translation>
</message>
<message>
<source>People for each answer</source>
<translation>每个回答的人数</translation>
</message>
<message>
<source>Share of the items with that overlap</source>
<translation>采用该重叠人数的题目比例</translation>
</message>
<message>
<source>The rest go to one person.</source>
<translation>其余题目只分给一人。</translation>
</message>
<message>
<source>As the leaderboard is set</source>
<translation>按排行榜的设置</translation>
</message>
<message>
<source>How pairs are drawn</source>
<translation>回答对的抽取方式</translation>
</message>
<message>
<source>All answers</source>
<translation>所有回答</translation>
</message>
<message>
<source>Some categories or systems</source>
<translation>部分类别或系统</translation>
</message>
<message>
<source>A random share of the items</source>
<translation>随机抽取一部分题目</translation>
</message>
<message>
<source>Which answers</source>
<translation>哪些回答</translation>
</message>
<message>
<source>Categories</source>
<translation>类别</translation>
</message>
<message>
<source>A random sample lets people's scores correct a judge's.</source>
<translation>有了随机样本，就能用人工分数校正模型评审的分数。</translation>
</message>
<message>
<source>Share of the items</source>
<translation>题目比例</translation>
</message>
<message>
<source>Seed</source>
<translation>随机种子</translation>
</message>
<message>
<source>The same seed gives the same assignment.</source>
<translation>种子相同，分配结果也相同。</translation>
</message>
<message>
<source>Gets</source>
<translation>任务量</translation>
</message>
<message>
<source>At their own median pace, or else the team's, without hidden checks and training.</source>
<translation>按本人用时的中位数估算，没有则按团队的；不含隐藏检查和培训。</translation>
</message>
<message>
<source>Shares</source>
<translation>各人的任务量</translation>
</message>
<message>
<source>It is kept with the batch.</source>
<translation>将与该批次一同保存。</translation>
</message>
<message>
<source>Why release production anyway?</source>
<translation>为什么仍要发布正式标注？</translation>
</message>
<message>
<source>Name of the batch</source>
<translation>批次名称</translation>
</message>
<message>
<source>Write the packs next</source>
<translation>随后生成任务包</translation>
</message>
<message>
<source>A pilot measures agreement, so it needs at least two people.</source>
<translation>试点用于衡量一致性，因此至少需要两人。</translation>
</message>
<message>
<source>{n} pair.</source>
<translation>{n} 对回答。</translation>
</message>
<message>
<source>{n} pairs.</source>
<translation>{n} 对回答。</translation>
</message>
<message>
<source>{n} answer.</source>
<translation>{n} 个回答。</translation>
</message>
<message>
<source>{n} answers.</source>
<translation>{n} 个回答。</translation>
</message>
<message>
<source>Any two of these people share at least {n:,}.</source>
<translation>其中任意两人至少有 {n:,} 个重叠。</translation>
</message>
<message>
<source>Hidden gold, decided answers and those that have enough people are not among them.</source>
<translation>其中不含隐藏金标准、已裁定的回答和人数已够的回答。</translation>
</message>
<message>
<source>Hidden checks come on top.</source>
<translation>隐藏检查另计。</translation>
</message>
<message>
<source>Hours are shown once some work of this kind has come back.</source>
<translation>此类任务有回传之后，才会显示预计用时。</translation>
</message>
<message>
<source>{batch} is assigned.</source>
<translation>已分配“{batch}”。</translation>
</message>
<message>
<source>{kind}, hand-picked</source>
<translation>{kind}，手动挑选</translation>
</message>
<message>
<source>{kind}, cancelled</source>
<translation>{kind}，已取消</translation>
</message>
<message>
<source>{n} skip</source>
<translation>{n} 次跳过</translation>
</message>
<message>
<source>{n} skips</source>
<translation>{n} 次跳过</translation>
</message>
<message>
<source>Answers or pairs</source>
<translation>回答或回答对</translation>
</message>
<message>
<source>Random share</source>
<translation>随机比例</translation>
</message>
<message>
<source>Reason for release</source>
<translation>发布理由</translation>
</message>
<message>
<source>No work has been assigned yet.</source>
<translation>尚未分配任务。</translation>
</message>
<message>
<source>{n} answer names its own system, as “{name}”. Annotators will see that unless it is masked.</source>
<translation>有 {n} 个回答提到了自己所属的系统，如“{name}”。如不遮蔽，标注员会看到。</translation>
</message>
<message>
<source>{n} answers name their own system, such as “{name}”. Annotators will see that unless it is masked.</source>
<translation>有 {n} 个回答提到了自己所属的系统，如“{name}”。如不遮蔽，标注员会看到。</translation>
</message>
<message>
<source>Mask systems' names in packs</source>
<translation>在任务包中遮蔽系统名称</translation>
</message>
<message>
<source>Show reasoning</source>
<translation>显示推理过程</translation>
</message>
<message>
<source>Annotators and judges then get it, folded. It often gives the system away.</source>
<translation>标注员和模型评审将看到推理过程（默认收起）。它常常会暴露是哪个系统。</translation>
</message>
<message>
<source>Tells</source>
<translation>特征语</translation>
</message>
<message>
<source>Hide it…</source>
<translation>隐藏…</translation>
</message>
<message>
<source>Hidden phrases…</source>
<translation>已隐藏的套话…</translation>
</message>
<message>
<source>Annotators can learn to recognize a system by these. Hide a greeting or a sign-off. A stock reply that is the whole answer has to be scored as it is, or replaced.</source>
<translation>标注员可能凭这些认出系统。问候语和结束语可以隐藏；若整个回答都是套话，只能照原样评分或替换。</translation>
</message>
<message>
<source>Where the answer uses it</source>
<translation>回答中的相关片段</translation>
</message>
<message>
<source>No answer names its own system.</source>
<translation>没有回答提到自己所属的系统。</translation>
</message>
<message>
<source>Answers that name their system</source>
<translation>提到自己所属系统的回答</translation>
</message>
<message>
<source>With masking on, annotators and judges get {mask} in place of these names.</source>
<translation>开启遮蔽后，标注员和模型评审看到的是 {mask}，而不是这些名称。</translation>
</message>
<message>
<source>Names to mask</source>
<translation>要遮蔽的名称</translation>
</message>
<message>
<source>Answers that use one</source>
<translation>用到这些名称的回答</translation>
</message>
<message>
<source>Import answers first.</source>
<translation>请先导入回答。</translation>
</message>
<message>
<source>Edit names…</source>
<translation>编辑名称…</translation>
</message>
<message>
<source>Add any other name that a system goes by, such as a code name.</source>
<translation>请补充系统的其他名称，例如内部代号。</translation>
</message>
<message>
<source>Hidden phrases</source>
<translation>已隐藏的套话</translation>
</message>
<message>
<source>While masking is on, annotators and judges get every system's answers without these. Hide only whole sentences or clauses that should not affect a score.</source>
<translation>遮蔽开启时，所有系统的回答都会去掉这些内容，再交给标注员和模型评审。请只隐藏不应影响评分的完整句子或分句。</translation>
</message>
<message>
<source>Openings</source>
<translation>开头</translation>
</message>
<message>
<source>Endings</source>
<translation>结尾</translation>
</message>
<message>
<source>One to a line. As in: {example}</source>
<translation>每行一条。原文示例：{example}</translation>
</message>
<message>
<source>One to a line.</source>
<translation>每行一个。</translation>
</message>
<message>
<source>One to a line. “{name}” could be ordinary words, so it is masked only where an answer calls itself that, unless you list it here.</source>
<translation>每行一个。“{name}”可能是普通词语，因此只在回答以此自称时才遮蔽；把它列在这里即可处处遮蔽。</translation>
</message>
<message>
<source>Names of {system}</source>
<translation>{system} 的名称</translation>
</message>
<message>
<source>Whatever could give it away: its name in each language, its maker, its product.</source>
<translation>任何可能暴露其身份的词：各种语言中的名称、开发方、产品名。</translation>
</message>
<message>
<source>A similar name</source>
<translation>名字相似</translation>
</message>
<message>
<source>Added.</source>
<translation>已添加。</translation>
</message>
<message>
<source>Add people</source>
<translation>添加人员</translation>
</message>
<message>
<source>One to a line, or with commas between.</source>
<translation>每行一个，或用逗号分隔。</translation>
</message>
<message>
<source>They study, pass a trial and get hidden checks.</source>
<translation>需要学习、通过试标，并接受隐藏检查。</translation>
</message>
<message>
<source>They compare pairs for a reward, with no training.</source>
<translation>有偿比较回答对，无需培训。</translation>
</message>
<message>
<source>Give them a share of the unfinished production work</source>
<translation>把一部分未完成的正式标注任务分给他们</translation>
</message>
<message>
<source>Limit {name} to categories</source>
<translation>限定 {name} 的类别</translation>
</message>
<message>
<source>This applies to work that is assigned from now on.</source>
<translation>适用于此后分配的任务。</translation>
</message>
<message>
<source>Grant {name} another attempt</source>
<translation>再给 {name} 一次机会</translation>
</message>
<message>
<source>Grant</source>
<translation>给予机会</translation>
</message>
<message>
<source>They go on to the work without passing the trial, and their work counts.</source>
<translation>此人无需通过试标即可开始工作，其工作会计入结果。</translation>
</message>
<message>
<source>Pass {name}</source>
<translation>准予 {name} 通过</translation>
</message>
<message>
<source>Pass</source>
<translation>准予通过</translation>
</message>
<message>
<source>Require a new trial of {name}</source>
<translation>要求 {name} 重新试标</translation>
</message>
<message>
<source>Their work stops until they pass. What they have returned counts unless they run out of attempts.</source>
<translation>通过之前，此人的工作会暂停。已回传的内容仍然计入，除非其机会用完。</translation>
</message>
<message>
<source>Require</source>
<translation>要求重新试标</translation>
</message>
<message>
<source>Leave out the work of {name}</source>
<translation>排除 {name} 的工作</translation>
</message>
<message>
<source>Left out. Their answers may now need another person.</source>
<translation>已排除。其评过的回答可能需要另派一人。</translation>
</message>
<message>
<source>It stops counting in every result. Nothing is deleted, and you can restore it.</source>
<translation>其工作不再计入任何结果。不会删除任何内容，您可以随时恢复。</translation>
</message>
<message>
<source>The work of those ticked stops counting. Nothing is deleted: untick someone to restore theirs.</source>
<translation>被勾选者的工作将不再计入。不会删除任何内容：取消勾选即可恢复。</translation>
</message>
<message>
<source>Leave out raters</source>
<translation>排除评分人</translation>
</message>
<message>
<source>Raters, with their number of ratings and votes</source>
<translation>评分人及其评分数和投票数</translation>
</message>
<message>
<source>It is kept with the decision.</source>
<translation>将与该决定一同保存。</translation>
</message>
<message>
<source>The work of {name} counts again.</source>
<translation>{name} 的工作已重新计入。</translation>
</message>
<message>
<source>{name} is back in the team.</source>
<translation>{name} 已回到团队。</translation>
</message>
<message>
<source>Remove {name} from the team</source>
<translation>将 {name} 移出团队</translation>
</message>
<message>
<source>What they have returned goes on counting. Merge their last return first, or that work is given out again.</source>
<translation>其已回传的内容继续计入。请先合并其最后的回传文件，否则那些任务会被再次分配。</translation>
</message>
<message>
<source>Give the unfinished work of {name} to others</source>
<translation>把 {name} 未完成的任务分给他人</translation>
</message>
<message>
<source>Reassign</source>
<translation>重新分配</translation>
</message>
<message>
<source>Only production work moves. Merge their last return first, or that work is given out again.</source>
<translation>只转移正式标注任务。请先合并其最后的回传文件，否则那些任务会被再次分配。</translation>
</message>
<message>
<source>Reassign work</source>
<translation>重新分配任务</translation>
</message>
<message>
<source>Production answers that were skipped, or whose annotator left or is left out, go to someone else.</source>
<translation>正式标注中被跳过的回答，以及标注员已离开或被排除的回答，会分给其他人。</translation>
</message>
<message>
<source>What each person would reach last moves to those with less to do. Merge the latest returns first.</source>
<translation>每人排在最后的任务会转给任务较少的人。请先合并最新的回传文件。</translation>
</message>
<message>
<source>Also even out the unfinished work</source>
<translation>同时均摊未完成的任务</translation>
</message>
<message>
<source>Recorded. It reaches {name} with their next pack.</source>
<translation>已记录，将随下一个任务包送达 {name}。</translation>
</message>
<message>
<source>Which trial</source>
<translation>哪种试标</translation>
</message>
<message>
<source>Trial on ratings</source>
<translation>评分试标</translation>
</message>
<message>
<source>Trial on pairs</source>
<translation>成对比较试标</translation>
</message>
<message>
<source>Only these categories</source>
<translation>仅限这些类别</translation>
</message>
<message>
<source>Tick none for all.</source>
<translation>不勾选则为全部。</translation>
</message>
<message>
<source>Give the work to</source>
<translation>把任务分给</translation>
</message>
<message>
<source>Tick no one to share it among the whole team.</source>
<translation>不勾选则由整个团队分担。</translation>
</message>
<message>
<source>Reassigned: {changes}.</source>
<translation>已重新分配：{changes}。</translation>
</message>
<message>
<source>No work had to move.</source>
<translation>没有需要转移的任务。</translation>
</message>
<message>
<source>{n} place is still open: add someone who can take it.</source>
<translation>仍有 {n} 个空缺：请添加能承担的人员。</translation>
</message>
<message>
<source>{n} places are still open: add someone who can take them.</source>
<translation>仍有 {n} 个空缺：请添加能承担的人员。</translation>
</message>
<message>
<source>Spot checks</source>
<translation>抽查</translation>
</message>
<message>
<source>I cannot judge this: skip it</source>
<translation>无法判断，跳过</translation>
</message>
<message>
<source>{made:,} scored, {left:,} to go</source>
<translation>已评 {made:,} 条，还剩 {left:,} 条</translation>
</message>
<message>
<source>{n} spot check is scored.</source>
<translation>已完成 {n} 条抽查。</translation>
</message>
<message>
<source>{n} spot checks are scored.</source>
<translation>已完成 {n} 条抽查。</translation>
</message>
<message>
<source>There is no more returned work to check.</source>
<translation>已没有可抽查的回传工作。</translation>
</message>
<message>
<source>Score a small random sample of what came back, without seeing who scored it or how. That measures each person's accuracy, and changes no label.</source>
<translation>从回传的回答中随机抽取少量，由您评分，评分时看不到是谁评的、评了几分。这样可以衡量每个人的准确率，不会改变任何标签。</translation>
</message>
<message>
<source>Score more spot checks…</source>
<translation>继续抽查…</translation>
</message>
<message>
<source>Each person types their code once to open their packs. Send it by another way than the pack, such as a private chat, and never save it in the shared folder.</source>
<translation>每个人输入一次口令，就能打开自己的任务包。请通过私聊等其他渠道发送口令，不要和任务包一起发，也不要存进共享文件夹。</translation>
</message>
<message>
<source>Codes</source>
<translation>口令</translation>
</message>
<message>
<source>Message</source>
<translation>消息</translation>
</message>
<message>
<source>Copied</source>
<translation>已复制</translation>
</message>
<message>
<source>Message to send</source>
<translation>要发送的消息</translation>
</message>
<message>
<source>Revoke this code…</source>
<translation>作废此口令…</translation>
</message>
<message>
<source>Copy the message</source>
<translation>复制消息</translation>
</message>
<message>
<source>{name} gets a new code, and this cannot be undone. Their merged work stays. Anything more that comes under the old code waits for you to accept or refuse it.</source>
<translation>{name} 将得到一个新口令，此操作无法撤销。已合并的工作会保留。之后再用旧口令回传的内容，须由您决定接受还是拒绝。</translation>
</message>
<message>
<source>Revoke this code?</source>
<translation>要作废此口令吗？</translation>
</message>
<message>
<source>Revoke</source>
<translation>作废</translation>
</message>
<message>
<source>About</source>
<translation>涉及</translation>
</message>
<message>
<source>Conflicts</source>
<translation>冲突</translation>
</message>
<message>
<source>No conflicts</source>
<translation>没有冲突</translation>
</message>
<message>
<source>Made</source>
<translation>创建时间</translation>
</message>
<message>
<source>Counts for now</source>
<translation>暂时采用</translation>
</message>
<message>
<source>Which version should count?</source>
<translation>应采用哪个版本？</translation>
</message>
<message>
<source>Keep the selected version</source>
<translation>保留所选版本</translation>
</message>
<message>
<source>Set aside</source>
<translation>已搁置</translation>
</message>
<message>
<source>When someone edits the same thing on two computers, both versions are kept and you choose here.</source>
<translation>当有人在两台电脑上修改了同一内容时，两个版本都会保留，由您在这里选择。</translation>
</message>
<message>
<source>{n} record arrived with the id of another, so a file was altered. It is kept and does not count.</source>
<translation>有 {n} 条记录与其他记录编号相同，说明有文件被改动过。它们已保留，但不计入。</translation>
</message>
<message>
<source>{n} records arrived with the ids of others, so a file was altered. They are kept and do not count.</source>
<translation>有 {n} 条记录与其他记录编号相同，说明有文件被改动过。它们已保留，但不计入。</translation>
</message>
<message>
<source>Join</source>
<translation>合并</translation>
</message>
<message>
<source>Rename</source>
<translation>重命名</translation>
</message>
<message>
<source>“{name}” exists already, so the two become one.</source>
<translation>“{name}”已经存在，两者将合为一个。</translation>
</message>
<message>
<source>There is no one to rename yet.</source>
<translation>还没有可以重命名的对象。</translation>
</message>
<message>
<source>Rename a system</source>
<translation>重命名系统</translation>
</message>
<message>
<source>Rename a person</source>
<translation>重命名人员</translation>
</message>
<message>
<source>Packs and returns that are out keep working. To join two that are one, give one the other's name.</source>
<translation>已发出的任务包和回传文件照常可用。如果两个名字其实是同一个，把其中一个改成另一个即可合并。</translation>
</message>
<message>
<source>Present name</source>
<translation>现在的名字</translation>
</message>
<message>
<source>New name</source>
<translation>新名字</translation>
</message>
<message>
<source>Count as a person</source>
<translation>计为真人</translation>
</message>
<message>
<source>Count as a judge</source>
<translation>计为模型评审</translation>
</message>
<message>
<source>No one has rated anything yet.</source>
<translation>还没有任何评分。</translation>
</message>
<message>
<source>A judge is a model. Its scores never enter the people's labels or their agreement.</source>
<translation>模型评审是由模型担任的评分人，其分数不会计入人工的标签和一致性。</translation>
</message>
<message>
<source>There is no batch to cancel.</source>
<translation>没有可以取消的批次。</translation>
</message>
<message>
<source>Unfinished work is taken back with the next packs. Returned work goes on counting.</source>
<translation>未完成的工作会随下一批任务包收回。已回传的工作照常计入。</translation>
</message>
<message>
<source>Cancel a batch</source>
<translation>取消批次</translation>
</message>
<message>
<source>Cancel the batch</source>
<translation>取消该批次</translation>
</message>
<message>
<source>Merge</source>
<translation>合并</translation>
</message>
<message>
<source>Reading the files…</source>
<translation>正在读取文件…</translation>
</message>
<message>
<source>From</source>
<translation>来自</translation>
</message>
<message>
<source>A copy of the project</source>
<translation>项目的副本</translation>
</message>
<message>
<source>Adds</source>
<translation>新增</translation>
</message>
<message>
<source>This will add {added}.</source>
<translation>将新增 {added}。</translation>
</message>
<message>
<source>There is nothing new to merge.</source>
<translation>没有可合并的新内容。</translation>
</message>
<message>
<source>Merging…</source>
<translation>正在合并…</translation>
</message>
<message>
<source>Merged</source>
<translation>已合并</translation>
</message>
<message>
<source>Added {added}.</source>
<translation>已新增 {added}。</translation>
</message>
<message>
<source>Nothing was merged.</source>
<translation>未合并任何内容。</translation>
</message>
<message>
<source>There is no one to write a pack for. Assign work first.</source>
<translation>还没有需要任务包的人。请先分配任务。</translation>
</message>
<message>
<source>Writing packs…</source>
<translation>正在生成任务包…</translation>
</message>
<message>
<source>Wrote {n} pack to the shared folder.</source>
<translation>已将 {n} 个任务包写入共享文件夹。</translation>
</message>
<message>
<source>Wrote {n} packs to the shared folder.</source>
<translation>已将 {n} 个任务包写入共享文件夹。</translation>
</message>
<message>
<source>Wrote {n} pack. Send it on.</source>
<translation>已生成 {n} 个任务包。请发给对方。</translation>
</message>
<message>
<source>Wrote {n} packs. Send each person only their own.</source>
<translation>已生成 {n} 个任务包。请只把各人自己的那一个发给本人。</translation>
</message>
<message>
<source>A new pack adds to a person's work and never discards it. It also carries all that they have returned.</source>
<translation>新任务包只会补充一个人的工作，绝不会丢弃已有工作。它还包含此人已回传的全部内容。</translation>
</message>
<message>
<source>Write packs</source>
<translation>生成任务包</translation>
</message>
<message>
<source>Write</source>
<translation>生成</translation>
</message>
<message>
<source>{project} packs</source>
<translation>{project} 任务包</translation>
</message>
<message>
<source>Each person gets a subfolder, and a pack that opens only with their code.</source>
<translation>每人一个子文件夹，其中的任务包只能用本人的口令打开。</translation>
</message>
<message>
<source>Folder</source>
<translation>文件夹</translation>
</message>
<message>
<source>The open pack</source>
<translation>公开任务包</translation>
</message>
<message>
<source>For</source>
<translation>发给</translation>
</message>
<message>
<source>Codes…</source>
<translation>口令…</translation>
</message>
<message>
<source>Assign work, send packs and merge returns.</source>
<translation>分配任务、发送任务包、合并回传文件。</translation>
</message>
<message>
<source>Returns and shared folder</source>
<translation>回传与共享文件夹</translation>
</message>
<message>
<source>Blindness</source>
<translation>盲评</translation>
</message>
<message>
<source>Add people…</source>
<translation>添加人员…</translation>
</message>
<message>
<source>Leave out raters…</source>
<translation>排除评分人…</translation>
</message>
<message>
<source>Rename or join people…</source>
<translation>重命名或合并人员…</translation>
</message>
<message>
<source>Person or judge…</source>
<translation>设为真人或模型评审…</translation>
</message>
<message>
<source>Cancel a batch…</source>
<translation>取消批次…</translation>
</message>
<message>
<source>Merge a folder of returns…</source>
<translation>合并文件夹中的回传文件…</translation>
</message>
<message>
<source>Merge another copy of the project…</source>
<translation>合并项目的另一个副本…</translation>
</message>
<message>
<source>Hidden checks and settings…</source>
<translation>隐藏检查与设置…</translation>
</message>
<message>
<source>There is nothing to assign: import answers that have text and that the rubric covers.</source>
<translation>没有可分配的内容：请导入有文本且评分标准适用的回答。</translation>
</message>
<message>
<source>Merge returns</source>
<translation>合并回传文件</translation>
</message>
<message>
<source>Returns (*.annoreturn)</source>
<translation>回传文件 (*.annoreturn)</translation>
</message>
<message>
<source>Merge a folder of returns</source>
<translation>合并文件夹中的回传文件</translation>
</message>
<message>
<source>Projects and their backups (*.annoproj *.backup)</source>
<translation>项目及其备份 (*.annoproj *.backup)</translation>
</message>
<message>
<source>Merge another copy of the project</source>
<translation>合并项目的另一个副本</translation>
</message>
<message>
<source>Conflicts ({n})</source>
<translation>冲突（{n}）</translation>
</message>
<message>
<source>Some work came without a valid code, and waits for you to accept or refuse it.</source>
<translation>有些回传内容没有有效口令，须由您决定接受还是拒绝。</translation>
</message>
<message>
<source>{n} edit conflicts with another, made on a different copy.</source>
<translation>有 {n} 处修改与其他副本上的修改冲突。</translation>
</message>
<message>
<source>{n} edits conflict with others, made on different copies.</source>
<translation>有 {n} 处修改与其他副本上的修改冲突。</translation>
</message>
<message>
<source>Settle</source>
<translation>处理</translation>
</message>
<message>
<source>{n} pack is missing or out of date.</source>
<translation>有 {n} 个任务包尚未生成或需要更新。</translation>
</message>
<message>
<source>{n} packs are missing or out of date.</source>
<translation>有 {n} 个任务包尚未生成或需要更新。</translation>
</message>
<message>
<source>Write now</source>
<translation>立即生成</translation>
</message>
<message>
<source>{stage}, left out</source>
<translation>{stage}，已排除</translation>
</message>
<message>
<source>Up to date</source>
<translation>最新</translation>
</message>
<message>
<source>Out of date</source>
<translation>待更新</translation>
</message>
<message>
<source>Not written</source>
<translation>未生成</translation>
</message>
<message>
<source>What they have returned, hidden checks included.</source>
<translation>此人已回传的数量，含隐藏检查。</translation>
</message>
<message>
<source>Their usual active time for one answer or pair.</source>
<translation>此人评一个回答或一对回答通常的实际用时。</translation>
</message>
<message>
<source>At the amount a day that they have kept up so far.</source>
<translation>按此人迄今每天的完成量估算。</translation>
</message>
<message>
<source>Pack</source>
<translation>任务包</translation>
</message>
<message>
<source>{used} of {allowed} attempts used</source>
<translation>已用 {used} 次机会，共 {allowed} 次</translation>
</message>
<message>
<source>{title}: {text}</source>
<translation>{title}：{text}</translation>
</message>
<message>
<source>They passed the trial in “{project}”.</source>
<translation>已在“{project}”中通过试标。</translation>
</message>
<message>
<source>The lead's reason: {reason}</source>
<translation>组长的理由：{reason}</translation>
</message>
<message>
<source>They took a trial twice, on two copies of their work. The worse one counts.</source>
<translation>此人在两份工作副本上参加了同一次试标，以较差的一次为准。</translation>
</message>
<message>
<source>Their work has come from {n} computers. If not all are theirs, revoke their code.</source>
<translation>此人的回传来自 {n} 台电脑。如果其中有的不是本人的，请作废其口令。</translation>
</message>
<message>
<source>Their work is left out: {reason}</source>
<translation>其工作已被排除：{reason}</translation>
</message>
<message>
<source>Only these categories: {names}</source>
<translation>仅限这些类别：{names}</translation>
</message>
<message>
<source>Skipped {n} answer.</source>
<translation>跳过了 {n} 个回答。</translation>
</message>
<message>
<source>Skipped {n} answers.</source>
<translation>跳过了 {n} 个回答。</translation>
</message>
<message>
<source>{n} answer is sent back to them.</source>
<translation>有 {n} 个回答已退回给此人。</translation>
</message>
<message>
<source>{n} answers are sent back to them.</source>
<translation>有 {n} 个回答已退回给此人。</translation>
</message>
<message>
<source>Name your annotators as you assign the first work. Each then gets one pack to open.</source>
<translation>在分配第一批任务时填写标注员姓名，之后每人会得到一个任务包。</translation>
</message>
<message>
<source>No one here yet</source>
<translation>还没有人员</translation>
</message>
<message>
<source>Bring back</source>
<translation>加回团队</translation>
</message>
<message>
<source>Grant an attempt…</source>
<translation>再给一次机会…</translation>
</message>
<message>
<source>Pass…</source>
<translation>准予通过…</translation>
</message>
<message>
<source>Restore their work</source>
<translation>恢复此人的工作</translation>
</message>
<message>
<source>See their quality</source>
<translation>查看标注质量</translation>
</message>
<message>
<source>Code…</source>
<translation>口令…</translation>
</message>
<message>
<source>Limit to categories…</source>
<translation>限定类别…</translation>
</message>
<message>
<source>Require a new trial…</source>
<translation>要求重新试标…</translation>
</message>
<message>
<source>Give their unfinished work to others…</source>
<translation>把未完成的任务分给他人…</translation>
</message>
<message>
<source>Leave out their work…</source>
<translation>排除此人的工作…</translation>
</message>
<message>
<source>Remove from the team…</source>
<translation>移出团队…</translation>
</message>
<message>
<source>Write them a fresh pack…</source>
<translation>为此人生成新任务包…</translation>
</message>
<message>
<source>Rename…</source>
<translation>重命名…</translation>
</message>
<message>
<source>Look now</source>
<translation>立即检查</translation>
</message>
<message>
<source>Stop sharing</source>
<translation>停止共享</translation>
</message>
<message>
<source>Choose a folder…</source>
<translation>选择文件夹…</translation>
</message>
<message>
<source>Nothing has been merged yet. Drop returns on this window, or choose a shared folder.</source>
<translation>尚未合并任何内容。请把回传文件拖到此窗口，或选择一个共享文件夹。</translation>
</message>
<message>
<source>History of merges</source>
<translation>合并历史</translation>
</message>
<message>
<source>See who…</source>
<translation>查看名单…</translation>
</message>
<message>
<source>Packs are written here. Returns are merged as they arrive, while this window is open.</source>
<translation>任务包会写到这里。此窗口打开期间，回传文件一到就会合并。</translation>
</message>
<message>
<source>Choose a folder that your team already keeps in step (Syncthing, Nextcloud, Dropbox, a network drive), and returns merge by themselves. Passing files by hand works the same.</source>
<translation>选择团队已在同步的文件夹（Syncthing、Nextcloud、Dropbox 或网络驱动器），回传文件就会自动合并。手动传递文件的效果相同。</translation>
</message>
<message>
<source>{n} voters on one computer: {names}</source>
<translation>同一台电脑上有 {n} 名投票人：{names}</translation>
</message>
<message>
<source>Voters who shared a computer</source>
<translation>共用一台电脑的投票人</translation>
</message>
<message>
<source>Hidden checks and settings</source>
<translation>隐藏检查与设置</translation>
</message>
<message>
<source>The project's name, as annotators see it</source>
<translation>标注员看到的项目名称</translation>
</message>
<message>
<source>Mixed into work that goes out from now on. Make it under Calibration.</source>
<translation>混入此后发出的任务。请在“校准”页制作。</translation>
</message>
<message>
<source>Hidden repeats</source>
<translation>隐藏复测</translation>
</message>
<message>
<source>Answers that a person gets twice, to measure their consistency.</source>
<translation>让同一个人评两次的回答，用来衡量其前后一致性。</translation>
</message>
<message>
<source>Releasing production after a pilot below it needs a reason.</source>
<translation>试点低于此值时，发布正式标注需要给出理由。</translation>
</message>
<message>
<source>Alpha that a pilot should reach</source>
<translation>试点应达到的 alpha</translation>
</message>
<message>
<source>Suggest a pilot before production</source>
<translation>建议在正式标注之前先做试点</translation>
</message>
<message>
<source>Fewest votes for a public voter to count</source>
<translation>公众投票人计入结果所需的最少票数</translation>
</message>
<message>
<source>Voters are told this rule before they start.</source>
<translation>投票人开始之前会被告知此规则。</translation>
</message>
<message>
<source>Reward for each vote</source>
<translation>每票报酬</translation>
</message>
<message>
<source>Currency</source>
<translation>币种</translation>
</message>
<message>
<source>Largest deduction for poor consistency</source>
<translation>一致率低时的最高扣减</translation>
</message>
<message>
<source>The share of a person's votes that agree with the others'.</source>
<translation>一个人的投票中与他人一致的比例。</translation>
</message>
<message>
<source>Consistency for full pay</source>
<translation>获得全额报酬所需的一致率</translation>
</message>
<message>
<source>In the name of</source>
<translation>署名</translation>
</message>
<message>
<source>Work that waits for you</source>
<translation>待您决定的回传内容</translation>
</message>
<message>
<source>Ask the person whether it is theirs. If it is, it also merges by itself once they type their code.</source>
<translation>请向本人确认。如果确是本人的工作，等其输入口令后也会自动合并。</translation>
</message>
<message>
<source>Refuse</source>
<translation>拒绝</translation>
</message>
<message>
<source>Accept…</source>
<translation>接受…</translation>
</message>
<message>
<source>This adds {work} as {name}'s own.</source>
<translation>将把 {work}计入 {name} 名下。</translation>
</message>
<message>
<source>Accept this work?</source>
<translation>要接受这些内容吗？</translation>
</message>
<message>
<source>Pilot, pairs</source>
<translation>试点（成对比较）</translation>
</message>
<message>
<source>Pilot, ratings</source>
<translation>试点（评分）</translation>
</message>
<message>
<source>Overdue</source>
<translation>已逾期</translation>
</message>
<message>
<source>Qualified: {names}.</source>
<translation>已合格：{names}。</translation>
</message>
<message>
<source>Out of attempts: {names}.</source>
<translation>机会已用完：{names}。</translation>
</message>
<message>
<source>Merged: {added}.</source>
<translation>已合并：{added}。</translation>
</message>
<message>
<source>From {names}.</source>
<translation>来自 {names}。</translation>
</message>
<message>
<source>That did not work</source>
<translation>操作未成功</translation>
</message>
<message>
<source>The last step did not finish. Everything saved before it is safe, and you can go on working.

{cause}

If you report this, please send the log: {file}</source>
<translation>上一步操作未能完成。此前保存的内容都完好，您可以继续工作。

{cause}

如要反馈此问题，请附上日志：{file}</translation>
</message>
<message>
<source>Something went wrong</source>
<translation>出错了</translation>
</message>
<message>
<source>Show the log</source>
<translation>显示日志</translation>
</message>
<message>
<source>There is no display to open a window on. For the commands, run: {command}</source>
<translation>没有可用于打开窗口的显示器。要查看命令，请运行：{command}</translation>
</message>
<message>
<source>The window needs system libraries that are missing. Install them with:
{command}</source>
<translation>缺少窗口所需的系统库。请用以下命令安装：
{command}</translation>
</message>
<message>
<source>This file cannot be opened</source>
<translation>无法打开此文件</translation>
</message>
<message>
<source>{problem}

There are backups of it. The damaged file is kept when you restore one.</source>
<translation>{problem}

此文件有备份。恢复备份时，损坏的文件也会保留。</translation>
</message>
<message>
<source>Restore a backup…</source>
<translation>恢复备份…</translation>
</message>
<message>
<source>The present file is kept with the backups. Revoked codes stay revoked.</source>
<translation>当前文件会与备份保存在一起。已作废的口令仍然无效。</translation>
</message>
<message>
<source>Restore a backup</source>
<translation>恢复备份</translation>
</message>
<message>
<source>Backups</source>
<translation>备份</translation>
</message>
<message>
<source>There are no backups yet.</source>
<translation>还没有备份。</translation>
</message>
<message>
<source>What changes</source>
<translation>变化内容</translation>
</message>
<message>
<source>Reading the backup…</source>
<translation>正在读取备份…</translation>
</message>
<message>
<source>Restoring</source>
<translation>恢复后</translation>
</message>
<message>
<source>Brings back</source>
<translation>找回</translation>
</message>
<message>
<source>Sets back</source>
<translation>回退</translation>
</message>
<message>
<source>Restoring the backup…</source>
<translation>正在恢复备份…</translation>
</message>
<message>
<source>Preparing the demo…</source>
<translation>正在准备演示…</translation>
</message>
<message>
<source>The backup is restored.</source>
<translation>备份已恢复。</translation>
</message>
<message>
<source>Undo the restore</source>
<translation>撤销恢复</translation>
</message>
<message>
<source>The restore is undone.</source>
<translation>已撤销恢复。</translation>
</message>
<message>
<source>{file} is a return. To merge it, open its project and drop it on that window.</source>
<translation>{file} 是回传文件。要合并它，请打开所属项目，再把它拖到项目窗口上。</translation>
</message>
<message>
<source>Undo: {what}</source>
<translation>撤销：{what}</translation>
</message>
<message>
<source>Redo: {what}</source>
<translation>重做：{what}</translation>
</message>
<message>
<source>New project</source>
<translation>新建项目</translation>
</message>
<message>
<source>Create project</source>
<translation>创建项目</translation>
</message>
<message>
<source>Annotators see this name.</source>
<translation>标注员会看到此名称。</translation>
</message>
<message>
<source>Choose one on this computer that no sync program watches.</source>
<translation>请选择本机上未被同步软件监视的文件夹。</translation>
</message>
<message>
<source>Start from</source>
<translation>创建方式</translation>
</message>
<message>
<source>A blank project</source>
<translation>空白项目</translation>
</message>
<message>
<source>An earlier project…</source>
<translation>以前的项目…</translation>
</message>
<message>
<source>An earlier project gives its rubric, calibration set, settings and qualified team.</source>
<translation>沿用以前项目的评分标准、校准集、设置，以及团队成员和他们的资格。</translation>
</message>
<message>
<source>Calibration set</source>
<translation>校准集</translation>
</message>
<message>
<source>None for now</source>
<translation>暂不使用</translation>
</message>
<message>
<source>Annotators study these examples and pass a trial before they score. The starter sets are model-labelled and fit the default rubric: review them before use.</source>
<translation>标注员先学习这些样例并通过试标，然后才能评分。入门校准集由模型标注，适用于默认评分标准；使用前请复核。</translation>
</message>
<message>
<source>Start with a pilot</source>
<translation>从试点开始</translation>
</message>
<message>
<source>Everyone scores the same small batch first, so that you can align the team before production.</source>
<translation>所有人先评同一小批回答，以便在正式标注之前对齐团队标准。</translation>
</message>
<message>
<source>Projects (*.annoproj)</source>
<translation>项目 (*.annoproj)</translation>
</message>
<message>
<source>A file cannot have this name. Leave out characters such as / : * and ?</source>
<translation>文件不能使用此名称。请去掉 / : * ? 等字符。</translation>
</message>
<message>
<source>Creating the project…</source>
<translation>正在创建项目…</translation>
</message>
<message>
<source>Save a copy…</source>
<translation>保存副本…</translation>
</message>
<message>
<source>This is still running. What it has done so far is saved.</source>
<translation>此操作仍在进行。已完成的部分已保存。</translation>
</message>
<message>
<source>Stop and close</source>
<translation>停止并关闭</translation>
</message>
<message>
<source>{name} (copy)</source>
<translation>{name}（副本）</translation>
</message>
<message>
<source>Saved a copy. It names every system and holds the gold, so keep it from annotators.</source>
<translation>副本已保存。其中含有所有系统的名称和金标准，请勿交给标注员。</translation>
</message>
<message>
<source>Save a copy</source>
<translation>保存副本</translation>
</message>
<message>
<source>Pages</source>
<translation>页面</translation>
</message>
<message>
<source>Open a pack or project</source>
<translation>打开任务包或项目</translation>
</message>
<message>
<source>Your lead sent you a pack? Start here.</source>
<translation>收到了组长发来的任务包？从这里开始。</translation>
</message>
<message>
<source>Import answers and train a team to judge them.</source>
<translation>导入回答，培训团队来评判。</translation>
</message>
<message>
<source>Try the demo</source>
<translation>试用演示</translation>
</message>
<message>
<source>Look around a project with simulated annotators.</source>
<translation>浏览一个由模拟标注员完成的项目。</translation>
</message>
<message>
<source>Recent files</source>
<translation>最近的文件</translation>
</message>
<message>
<source>Or try the demo of agents and retrieval</source>
<translation>或试用智能体与检索演示</translation>
</message>
<message>
<source>You can also drop a pack or project on this window.</source>
<translation>也可以把任务包或项目拖到此窗口。</translation>
</message>
<message>
<source>Files that you open are listed here.</source>
<translation>您打开过的文件会列在这里。</translation>
</message>
<message>
<source>From a file of answers to labels that you can defend.</source>
<translation>从一份回答文件，到经得起推敲的标签。</translation>
</message>
<message>
<source>Project</source>
<translation>项目</translation>
</message>
<message>
<source>Follow the system</source>
<translation>跟随系统</translation>
</message>
<message>
<source>Light</source>
<translation>浅色</translation>
</message>
<message>
<source>Dark</source>
<translation>深色</translation>
</message>
<message>
<source>Dismiss</source>
<translation>关闭</translation>
</message>
<message>
<source>Nothing to show yet.</source>
<translation>暂无可显示的内容。</translation>
</message>
<message>
<source>Save PNG</source>
<translation>保存为 PNG</translation>
</message>
<message>
<source>Save the chart</source>
<translation>保存图表</translation>
</message>
<message>
<source>Pictures (*.png)</source>
<translation>图片 (*.png)</translation>
</message>
<message>
<source>The chart was not saved</source>
<translation>图表未保存</translation>
</message>
<message>
<source>Undefined</source>
<translation>无法计算</translation>
</message>
<message>
<source>{name} already exists. Replace it?</source>
<translation>{name} 已存在。要替换吗？</translation>
</message>
<message>
<source>Replace</source>
<translation>替换</translation>
</message>
<message>
<source>This is needed.</source>
<translation>此项必填。</translation>
</message>
<message>
<source>Mark an error</source>
<translation>标记错误</translation>
</message>
<message>
<source>An answer takes up to {most} marks.</source>
<translation>每个回答最多可有 {most} 处错误标记。</translation>
</message>
<message>
<source>First select the words at fault, with the mouse or the keyboard.</source>
<translation>请先用鼠标或键盘选中有问题的文字。</translation>
</message>
<message>
<source>Your marks</source>
<translation>您的标记</translation>
</message>
<message>
<source>The gold's marks</source>
<translation>金标准的标记</translation>
</message>
<message>
<source>Change the mark</source>
<translation>修改标记</translation>
</message>
<message>
<source>Note, if you wish (Tab)</source>
<translation>备注，可不填（Tab）</translation>
</message>
<message>
<source>The whole answer</source>
<translation>整个回答</translation>
</message>
<message>
<source>Remove (Delete)</source>
<translation>删除（Delete）</translation>
</message>
<message>
<source>Cancel (Esc)</source>
<translation>取消（Esc）</translation>
</message>
<message>
<source>← Answer A</source>
<translation>← 回答 A</translation>
</message>
<message>
<source>Answer B →</source>
<translation>回答 B →</translation>
</message>
<message>
<source>Press a letter for the type.</source>
<translation>按字母键选择类型。</translation>
</message>
<message>
<source>Now press a digit for how severe it is.</source>
<translation>再按数字键选择严重程度。</translation>
</message>
<message>
<source>Press ← or → for the answer that this is about, then Enter.</source>
<translation>按 ← 或 → 选择针对哪个回答，再按 Enter。</translation>
</message>
<message>
<source>Point at a type to read when to choose it.</source>
<translation>将鼠标指向某个类型，可查看何时选用。</translation>
</message>
<message>
<source>Enter saves it.</source>
<translation>按 Enter 保存。</translation>
</message>
<message>
<source>This image cannot be shown</source>
<translation>无法显示此图片</translation>
</message>
<message>
<source>{n} match</source>
<translation>{n} 处匹配</translation>
</message>
<message>
<source>{n} matches</source>
<translation>{n} 处匹配</translation>
</message>
<message>
<source>Click to zoom</source>
<translation>点击放大</translation>
</message>
<message>
<source>Image {number}</source>
<translation>图片 {number}</translation>
</message>
<message>
<source>Image</source>
<translation>图片</translation>
</message>
<message>
<source>Scroll to zoom. Drag to move.</source>
<translation>滚动滚轮缩放，拖动平移。</translation>
</message>
<message>
<source>IMAGE</source>
<translation>图片</translation>
</message>
<message>
<source>Zoom out</source>
<translation>缩小</translation>
</message>
<message>
<source>Zoom in</source>
<translation>放大</translation>
</message>
<message>
<source>Fit</source>
<translation>适合窗口</translation>
</message>
<message>
<source>Previous part</source>
<translation>上一部分</translation>
</message>
<message>
<source>Next part</source>
<translation>下一部分</translation>
</message>
<message>
<source>A long text: part {number} of {count}</source>
<translation>长文本：第 {number} 部分，共 {count} 部分</translation>
</message>
<message>
<source>CONVERSATION</source>
<translation>对话</translation>
</message>
<message>
<source>QUESTION</source>
<translation>问题</translation>
</message>
<message>
<source>▸ Reference</source>
<translation>▸ 参考答案</translation>
</message>
<message>
<source>▾ Reference</source>
<translation>▾ 参考答案</translation>
</message>
<message>
<source>Raw</source>
<translation>原文</translation>
</message>
<message>
<source>Show the text exactly as it was written</source>
<translation>按原样显示文本</translation>
</message>
<message>
<source>This answer has no text.</source>
<translation>这个回答没有文本。</translation>
</message>
<message>
<source>Unfold all</source>
<translation>全部展开</translation>
</message>
<message>
<source>Fold all</source>
<translation>全部收起</translation>
</message>
<message>
<source>{n} PASSAGE</source>
<translation>{n} 个检索段落</translation>
</message>
<message>
<source>{n} PASSAGES</source>
<translation>{n} 个检索段落</translation>
</message>
<message>
<source>{n} tool call</source>
<translation>{n} 次工具调用</translation>
</message>
<message>
<source>{n} tool calls</source>
<translation>{n} 次工具调用</translation>
</message>
<message>
<source>{n} failed call</source>
<translation>{n} 次调用失败</translation>
</message>
<message>
<source>{n} failed calls</source>
<translation>{n} 次调用失败</translation>
</message>
<message>
<source>What the scores mean</source>
<translation>各分数的含义</translation>
</message>
<message>
<source>{typed} is off the scale: {name} runs from {low} to {high}.</source>
<translation>{typed} 超出范围：“{name}”的分值为 {low} 至 {high}。</translation>
</message>
<message>
<source>Press Y or 1 for Yes, N or 0 for No.</source>
<translation>按 Y 或 1 表示“是”，按 N 或 0 表示“否”。</translation>
</message>
<message>
<source>Press 0 for 10.</source>
<translation>按 0 表示 10 分。</translation>
</message>
<message>
<source>Type the number. Space ends a short one.</source>
<translation>请输入数字。位数较少时按空格结束。</translation>
</message>
<message>
<source>Press {key} if it does not apply.</source>
<translation>如不适用，请按 {key}。</translation>
</message>
<message>
<source>{dimension}: {score}</source>
<translation>{dimension}：{score}</translation>
</message>
<message>
<source>{chosen} of {all}</source>
<translation>{chosen} / {all}</translation>
</message>
<message>
<source>just now</source>
<translation>刚刚</translation>
</message>
<message>
<source>{n} minute ago</source>
<translation>{n} 分钟前</translation>
</message>
<message>
<source>{n} minutes ago</source>
<translation>{n} 分钟前</translation>
</message>
<message>
<source>{n} hour ago</source>
<translation>{n} 小时前</translation>
</message>
<message>
<source>{n} hours ago</source>
<translation>{n} 小时前</translation>
</message>
<message>
<source>{n} day ago</source>
<translation>{n} 天前</translation>
</message>
<message>
<source>{n} days ago</source>
<translation>{n} 天前</translation>
</message>
<message>
<source>{n} s</source>
<translation>{n} 秒</translation>
</message>
<message>
<source>{n} min</source>
<translation>{n} 分钟</translation>
</message>
<message>
<source>{n} h</source>
<translation>{n} 小时</translation>
</message>
<message>
<source>Tentative</source>
<translation>初步可用</translation>
</message>
<message>
<source>Reliable</source>
<translation>可靠</translation>
</message>
<message>
<source>Krippendorff's alpha, with its 95% interval</source>
<translation>Krippendorff alpha 及其 95% 置信区间</translation>
</message>
<message>
<source>Too low to rely on</source>
<translation>过低，不可采信</translation>
</message>
<message>
<source>More overlap needed</source>
<translation>需要更多重叠</translation>
</message>
<message>
<source>More items needed</source>
<translation>需要更多题目</translation>
</message>
<message>
<source>{verdict} by raw agreement</source>
<translation>{verdict}（按原始一致率）</translation>
</message>
<message>
<source>No scores count on this dimension yet.</source>
<translation>此维度还没有可计入的分数。</translation>
</message>
<message>
<source>No overlap: no answer has scores from two people.</source>
<translation>没有重叠：没有回答由两人评过。</translation>
</message>
<message>
<source>No variation: every shared score is {score}. Raw agreement is 100%.</source>
<translation>分数没有差别：所有重叠的分数都是 {score}。原始一致率为 100%。</translation>
</message>
<message>
<source>Only {n} item has shared scores; an interval needs {least}.</source>
<translation>只有 {n} 道题目有重叠分数；计算区间需要 {least} 道。</translation>
</message>
<message>
<source>Only {n} items have shared scores; an interval needs {least}.</source>
<translation>只有 {n} 道题目有重叠分数；计算区间需要 {least} 道。</translation>
</message>
<message>
<source>Nearly all scores are {score}, so alpha says little. Judged by raw agreement ({raw}) and AC2 ({ac2}).</source>
<translation>几乎所有分数都是 {score}，alpha 的参考价值不大。改用原始一致率（{raw}）和 AC2（{ac2}）判断。</translation>
</message>
<message>
<source>At least tentative, but the interval spans 0.800.</source>
<translation>至少初步可用，但区间跨过了 0.800。</translation>
</message>
<message>
<source>The whole interval is at 0.800 or above.</source>
<translation>整个区间都不低于 0.800。</translation>
</message>
<message>
<source>The whole interval is between 0.667 and 0.800.</source>
<translation>整个区间都在 0.667 与 0.800 之间。</translation>
</message>
<message>
<source>The whole interval is below 0.667.</source>
<translation>整个区间都低于 0.667。</translation>
</message>
<message>
<source>The interval spans 0.667.</source>
<translation>区间跨过了 0.667。</translation>
</message>
<message>
<source>{name} has scores below 0, so it has no ratio level.</source>
<translation>“{name}”有小于 0 的分数，不能使用定比尺度。</translation>
</message>
<message>
<source>The rubric has changed meaning since the pilot, on: {names}.</source>
<translation>试点之后，评分标准中这些维度的含义有变：{names}。</translation>
</message>
<message>
<source>No answer of the pilot has scores from two people yet.</source>
<translation>试点中还没有回答由两人评过。</translation>
</message>
<message>
<source>The pilot is below the threshold of {threshold} on: {names}.</source>
<translation>试点在以下维度上低于 {threshold} 的门槛：{names}。</translation>
</message>
<message>
<source>The pilot meets the threshold of {threshold}.</source>
<translation>试点达到了 {threshold} 的门槛。</translation>
</message>
<message>
<source>The pilot meets the threshold of {threshold} on every dimension.</source>
<translation>试点在所有维度上都达到了 {threshold} 的门槛。</translation>
</message>
<message>
<source>A pilot is small and is judged on its point estimates. Check agreement again in production.</source>
<translation>试点规模较小，只按点估计判断。请在正式标注中再次检查一致性。</translation>
</message>
<message>
<source>Every {name} score is {score}, so raw agreement ({raw}) was judged in place of alpha.</source>
<translation>“{name}”的分数全都是 {score}，因此以原始一致率（{raw}）代替 alpha 来判断。</translation>
</message>
<message>
<source>Nearly all {name} scores are {score}, so raw agreement ({raw}) and AC2 ({ac2}) were judged in place of alpha ({alpha}).</source>
<translation>“{name}”的分数几乎都是 {score}，因此以原始一致率（{raw}）和 AC2（{ac2}）代替 alpha（{alpha}）来判断。</translation>
</message>
<message>
<source>Give more items to a second person. A few answers from many items tell the most.</source>
<translation>请把更多题目分给第二个人。从很多题目中各取少量回答最有用。</translation>
</message>
<message>
<source>Labels on {dimension} are reliable.</source>
<translation>“{dimension}”的标签可靠。</translation>
</message>
<message>
<source>They can be used as they are.</source>
<translation>可以直接使用。</translation>
</message>
<message>
<source>Labels on {dimension} support only tentative conclusions.</source>
<translation>“{dimension}”的标签只能支持初步结论。</translation>
</message>
<message>
<source>Say so where you report them, and adjudicate the widest disagreements.</source>
<translation>请在报告中注明，并裁定差距最大的分歧。</translation>
</message>
<message>
<source>Labels on {dimension} are at least tentative; more overlap may show them reliable.</source>
<translation>“{dimension}”的标签至少初步可用；增加重叠后可能证明其可靠。</translation>
</message>
<message>
<source>More overlap is needed to tell whether labels on {dimension} can be trusted.</source>
<translation>需要更多重叠，才能判断“{dimension}”的标签是否可信。</translation>
</message>
<message>
<source>Agreement on {dimension} looks too low to rely on, but more overlap is needed to be sure.</source>
<translation>“{dimension}”的一致性似乎过低，但需要更多重叠才能确定。</translation>
</message>
<message>
<source>Go through the disagreements with the team, then have more items scored by two people.</source>
<translation>请与团队逐一讨论分歧，再让更多题目由两个人评分。</translation>
</message>
<message>
<source>Agreement on {dimension} is too low to rely on.</source>
<translation>“{dimension}”的一致性过低，不可采信。</translation>
</message>
<message>
<source>Go through the disagreements with the team and revise the guidelines before more is scored.</source>
<translation>继续评分之前，请与团队逐一讨论分歧，并修订评分指南。</translation>
</message>
<message>
<source>Agreement on {dimension} cannot be measured.</source>
<translation>无法衡量“{dimension}”的一致性。</translation>
</message>
<message>
<source>Every answer already has two raters, so score more items. A few answers from each are enough.</source>
<translation>每个回答都已有两位评分人，请增加题目。每道题评几个回答即可。</translation>
</message>
<message>
<source>Labels on {dimension} are at least tentative; more items may show them reliable.</source>
<translation>“{dimension}”的标签至少初步可用；增加题目后可能证明其可靠。</translation>
</message>
<message>
<source>More items are needed to tell whether labels on {dimension} can be trusted.</source>
<translation>需要更多题目才能判断“{dimension}”的标签是否可信。</translation>
</message>
<message>
<source>Agreement on {dimension} looks too low to rely on, but more items are needed to be sure.</source>
<translation>“{dimension}”的一致性似乎过低，但需要更多题目才能确定。</translation>
</message>
<message>
<source>Go through the disagreements with the team, then score more items.</source>
<translation>请与团队逐一讨论分歧，再多评一些题目。</translation>
</message>
<message>
<source>Agreement on {dimension} is lower in the batch {name}.</source>
<translation>“{dimension}”的一致性在批次“{name}”中较低。</translation>
</message>
<message>
<source>Check who worked on that batch, and whether its answers differ from the rest.</source>
<translation>请检查该批次由谁完成，以及其中的回答是否与其他批次不同。</translation>
</message>
<message>
<source>Agreement on {dimension} is lower in the category {name}.</source>
<translation>“{dimension}”的一致性在类别“{name}”中较低。</translation>
</message>
<message>
<source>Add guidance and a worked example for this category, or give it to people who know the subject.</source>
<translation>请为该类别补充指南和讲解样例，或交给熟悉该领域的人。</translation>
</message>
<message>
<source>Agreement on {dimension} has fallen since {name}.</source>
<translation>“{dimension}”的一致性自 {name} 以来有所下降。</translation>
</message>
<message>
<source>Go through recent disagreements with the team, to bring standards together again.</source>
<translation>请与团队讨论最近的分歧，重新统一标准。</translation>
</message>
<message>
<source>Alpha: {figures}.</source>
<translation>Alpha：{figures}。</translation>
</message>
<message>
<source>Alpha is {alpha} on {n} shared answer; raw agreement is {raw}.</source>
<translation>在 {n} 个重叠回答上，alpha 为 {alpha}，原始一致率为 {raw}。</translation>
</message>
<message>
<source>Alpha is {alpha} on {n} shared answers; raw agreement is {raw}.</source>
<translation>在 {n} 个重叠回答上，alpha 为 {alpha}，原始一致率为 {raw}。</translation>
</message>
<message>
<source>On {dimension}, {share} of the scores are {score}; people differ on which answers deserve another.</source>
<translation>“{dimension}”的分数中有 {share} 是 {score}；至于哪些回答应得其他分数，大家看法不一。</translation>
</message>
<message>
<source>{share} of the shared scores are {score}. AC2, which allows for that, is {ac2}.</source>
<translation>重叠的分数中有 {share} 是 {score}。AC2 不受这种集中的影响，其值为 {ac2}。</translation>
</message>
<message>
<source>Judge it by raw agreement and AC2. To test it properly, add answers that deserve other scores.</source>
<translation>请以原始一致率和 AC2 判断。要充分检验此维度，请加入应得其他分数的回答。</translation>
</message>
<message>
<source>Nearly all {dimension} scores are {score}, so alpha says little here; raw agreement is {raw}.</source>
<translation>“{dimension}”的分数几乎都是 {score}，alpha 在这里参考价值不大；原始一致率为 {raw}。</translation>
</message>
<message>
<source>“{first}” and “{second}” on {dimension} are confused most.</source>
<translation>“{dimension}”中最容易混淆的是“{first}”和“{second}”。</translation>
</message>
<message>
<source>They make up {share} of the disagreements. Where one person gave “{first}”, {others} of the others gave “{second}”.</source>
<translation>它们占全部分歧的 {share}。某人给出“{first}”时，其他人中有 {others} 给出“{second}”。</translation>
</message>
<message>
<source>Sharpen these anchors, and add a worked example from each side of the line.</source>
<translation>请把这两条分值说明写得更明确，并在界线两侧各加一个讲解样例。</translation>
</message>
<message>
<source>Alpha is now {own}, against {whole} at the start.</source>
<translation>Alpha 现为 {own}，开始时为 {whole}。</translation>
</message>
<message>
<source>Alpha there is {own}, against {whole} overall.</source>
<translation>这部分的 alpha 为 {own}，整体为 {whole}。</translation>
</message>
<message>
<source>{n} answer needs a look.</source>
<translation>有 {n} 个回答需要查看。</translation>
</message>
<message>
<source>{n} answers need a look.</source>
<translation>有 {n} 个回答需要查看。</translation>
</message>
<message>
<source>Their scores lie more than half the scale apart, or no verdict has a majority.</source>
<translation>它们的分数相差超过分值范围的一半，或没有哪个结论占多数。</translation>
</message>
<message>
<source>Read them, and settle them under Disputes.</source>
<translation>请阅读这些回答，并在“分歧”页裁定。</translation>
</message>
<message>
<source>{name} seems to score at random.</source>
<translation>{name} 似乎在随意评分。</translation>
</message>
<message>
<source>Their scores follow the others' only {share} as closely as is usual in this team.</source>
<translation>此人的分数与其他人的贴近程度，只有团队通常水平的 {share}。</translation>
</message>
<message>
<source>Read some of their work. If it is careless, leave them out under Team and reassign their answers.</source>
<translation>请查看此人评过的一些回答。如果确实草率，请在“团队”页排除此人，并把这些回答重新分配。</translation>
</message>
<message>
<source>{name} gives “{score}” to nearly everything on {dimension}.</source>
<translation>{name} 在“{dimension}”上几乎全部给“{score}”。</translation>
</message>
<message>
<source>On {dimension} it is {share} of their scores, against {others} of the others'.</source>
<translation>在“{dimension}”上，这占其分数的 {share}，而其他人为 {others}。</translation>
</message>
<message>
<source>Ask for a new trial under Team, or leave them out and reassign their answers.</source>
<translation>请在“团队”页要求其重新试标，或排除此人并重新分配其回答。</translation>
</message>
<message>
<source>{name} works too fast to be reading the answers closely.</source>
<translation>{name} 速度过快，不像是仔细阅读了回答。</translation>
</message>
<message>
<source>They take {own} s an answer, where the team takes {team} s.</source>
<translation>此人每个回答用时 {own} 秒，团队为 {team} 秒。</translation>
</message>
<message>
<source>Check their quickest answers, and ask them to slow down.</source>
<translation>请检查此人用时最短的回答，并提醒放慢速度。</translation>
</message>
<message>
<source>{name} has drifted, if the file's rows are in the order of the work.</source>
<translation>如果文件各行按工作先后排列，那么 {name} 的评分出现了漂移。</translation>
</message>
<message>
<source>Beside the others, the second half of their rows differs from the first by {gap} points.</source>
<translation>与其他人相比，其后一半记录与前一半相差 {gap} 分。</translation>
</message>
<message>
<source>Check their later answers. If the file is sorted another way, see what sets those answers apart.</source>
<translation>请检查其后期的评分。如果文件按其他方式排序，请看看那些回答有何不同。</translation>
</message>
<message>
<source>{name} has drifted: they now score {points} higher than at first.</source>
<translation>{name} 的标准发生了漂移：现在的评分比开始时高 {points} 分。</translation>
</message>
<message>
<source>{name} has drifted: they now score {points} lower than at first.</source>
<translation>{name} 的标准发生了漂移：现在的评分比开始时低 {points} 分。</translation>
</message>
<message>
<source>Beside the others, the second half of their work differs from the first by {gap} points.</source>
<translation>相对于其他人，其后半段工作与前半段相差 {gap} 分。</translation>
</message>
<message>
<source>Ask them to go through the worked examples again, and check their recent answers.</source>
<translation>请让此人重温讲解样例，并检查最近评过的回答。</translation>
</message>
<message>
<source>{name} scores {points} lower than the others.</source>
<translation>{name} 的评分比其他人低 {points} 分。</translation>
</message>
<message>
<source>{name} scores {points} higher than the others.</source>
<translation>{name} 的评分比其他人高 {points} 分。</translation>
</message>
<message>
<source>{name} scores {dimension} {points} lower than the others.</source>
<translation>{name} 在“{dimension}”上的评分比其他人低 {points} 分。</translation>
</message>
<message>
<source>{name} scores {dimension} {points} higher than the others.</source>
<translation>{name} 在“{dimension}”上的评分比其他人高 {points} 分。</translation>
</message>
<message>
<source>Their severity on the same answers is {gap} points, where below 0 is harsh. They scored {n} answer.</source>
<translation>在相同回答上的宽严度为 {gap} 分（低于 0 为偏严）。共评了 {n} 个回答。</translation>
</message>
<message>
<source>Their severity on the same answers is {gap} points, where below 0 is harsh. They scored {n} answers.</source>
<translation>在相同回答上的宽严度为 {gap} 分（低于 0 为偏严）。共评了 {n} 个回答。</translation>
</message>
<message>
<source>Go through the anchors with them, using the answers on which they differ most.</source>
<translation>请以差别最大的回答为例，和此人一起过一遍分值说明。</translation>
</message>
<message>
<source>{name} often misses your scores on hidden gold and spot checks.</source>
<translation>{name} 在隐藏金标准和抽查中经常与您的评分不一致。</translation>
</message>
<message>
<source>They match {own} of {count} gold scores; the others match {others}.</source>
<translation>在 {count} 个金标准分数中，其吻合率为 {own}；其他人为 {others}。</translation>
</message>
<message>
<source>Without them, alpha on {dimension} would rise from {now} to {without}.</source>
<translation>去掉此人后，“{dimension}”的 alpha 将从 {now} 升至 {without}。</translation>
</message>
<message>
<source>No one marked a place in the answers that they share.</source>
<translation>在重叠的回答中，没有人标出具体位置。</translation>
</message>
<message>
<source>No answer was searched for every error by two people.</source>
<translation>没有哪个回答由两个人逐一查找过所有错误。</translation>
</message>
<message>
<source>{n} mark was optional. Optional marks give counts and examples, but no overlap.</source>
<translation>有 {n} 处标记是可选的。可选标记提供次数和实例，但不用于计算重合度。</translation>
</message>
<message>
<source>{n} marks were optional. Optional marks give counts and examples, but no overlap.</source>
<translation>有 {n} 处标记是可选的。可选标记提供次数和实例，但不用于计算重合度。</translation>
</message>
<message>
<source>{n} mark has no place, as an omission need not, so it adds nothing to the overlap.</source>
<translation>有 {n} 处标记没有位置（例如遗漏），不计入重合度。</translation>
</message>
<message>
<source>{n} marks have no place, as an omission need not, so they add nothing to the overlap.</source>
<translation>有 {n} 处标记没有位置（例如遗漏），不计入重合度。</translation>
</message>
<message>
<source>The overlap has no interval, which takes at least {least} items.</source>
<translation>重合度没有区间：计算区间至少需要 {least} 道题目。</translation>
</message>
<message>
<source>95% interval</source>
<translation>95% 置信区间</translation>
</message>
<message>
<source>Share of confusions</source>
<translation>占比</translation>
</message>
<message>
<source>Of all the characters that two people marked with different types</source>
<translation>占两人标为不同类型的全部字符的比例</translation>
</message>
<message>
<source>The middle score, or the midpoint of two. On yes/no and on classes, the majority, with ties by lot.</source>
<translation>取居中的分数；有两个时取其中点。是/否和类别取多数，平局时抽签决定。</translation>
</message>
<message>
<source>The mean of the scores.</source>
<translation>各分数的平均值。</translation>
</message>
<message>
<source>The score given most. A tie goes to the score nearest the mean, and then by lot.</source>
<translation>取给出次数最多的分数。平局时取最接近平均值的，仍相同则抽签决定。</translation>
</message>
<message>
<source>The likeliest score, weighing each annotator by how they err.</source>
<translation>按各标注员的出错规律加权后，最可能的分数。</translation>
</message>
<message>
<source>Constant</source>
<translation>分数单一</translation>
</message>
<message>
<source>Random</source>
<translation>随意评分</translation>
</message>
<message>
<source>Too fast</source>
<translation>速度过快</translation>
</message>
<message>
<source>Drifting</source>
<translation>标准漂移</translation>
</message>
<message>
<source>Harsh</source>
<translation>偏严</translation>
</message>
<message>
<source>Lenient</source>
<translation>偏宽</translation>
</message>
<message>
<source>Where one person gave “{first}”, this share of the others gave “{second}”.</source>
<translation>某人给出“{first}”时，其他人中给出“{second}”的比例。</translation>
</message>
<message>
<source>Second half less first half, in points</source>
<translation>后半段减前半段（分）</translation>
</message>
<message>
<source>Scores that match</source>
<translation>吻合的分数</translation>
</message>
<message>
<source>Mean change in alpha</source>
<translation>Alpha 的平均变化</translation>
</message>
<message>
<source>Alpha without them</source>
<translation>去掉此人后的 alpha</translation>
</message>
<message>
<source>With everyone</source>
<translation>包含所有人</translation>
</message>
<message>
<source>These are the answers that {name} scored, with everyone's scores on them.</source>
<translation>这些是 {name} 评过的回答，附所有人的分数。</translation>
</message>
<message>
<source>This is agreement between model judges, not between people.</source>
<translation>这是模型评审之间的一致性，不是人工之间的。</translation>
</message>
<message>
<source>Model judges' work is left out.</source>
<translation>未计入模型评审的工作。</translation>
</message>
<message>
<source>The rubric's meaning has changed since this version, so some of these scores make no label.</source>
<translation>评分标准的含义在此版本之后有过改变，因此部分分数不会形成标签。</translation>
</message>
<message>
<source>This is a pilot. It is judged on its point estimates; check agreement again in production.</source>
<translation>这是试点，只按点估计判断；请在正式标注中再次检查一致性。</translation>
</message>
<message>
<source>Left out: {n} score ({why}).</source>
<translation>未计入 {n} 个分数（{why}）。</translation>
</message>
<message>
<source>Left out: {n} scores ({why}).</source>
<translation>未计入 {n} 个分数（{why}）。</translation>
</message>
<message>
<source>Alpha [95% interval]</source>
<translation>Alpha [95% 置信区间]</translation>
</message>
<message>
<source>Raw agreement</source>
<translation>原始一致率</translation>
</message>
<message>
<source>Within one point</source>
<translation>相差不超过一分</translation>
</message>
<message>
<source>Gwet's AC1</source>
<translation>Gwet AC1</translation>
</message>
<message>
<source>Gwet's AC2</source>
<translation>Gwet AC2</translation>
</message>
<message>
<source>Fleiss' kappa</source>
<translation>Fleiss kappa</translation>
</message>
<message>
<source>Weighted Cohen's kappa</source>
<translation>加权 Cohen kappa</translation>
</message>
<message>
<source>ICC(2,1), one person</source>
<translation>ICC(2,1)，单人</translation>
</message>
<message>
<source>ICC(2,k), their mean</source>
<translation>ICC(2,k)，多人平均</translation>
</message>
<message>
<source>Coefficient</source>
<translation>系数</translation>
</message>
<message>
<source>Alpha change without</source>
<translation>去掉后 alpha 的变化</translation>
</message>
<message>
<source>Guests can vote only on an open pack.</source>
<translation>访客只能在公开任务包上投票。</translation>
</message>
<message>
<source>{file} does not belong with the packs that you opened before, and was not opened. Tell your lead.</source>
<translation>{file} 与您之前打开的任务包不是同一来源，因此没有打开。请告诉组长。</translation>
</message>
<message>
<source>{file} has not been opened on this computer, so there is no work to return.</source>
<translation>{file} 尚未在本机打开过，因此没有可回传的工作。</translation>
</message>
<message>
<source>A low score for {name} needs a mark that shows the error.</source>
<translation>“{name}”打了低分，须标出错误所在。</translation>
</message>
<message>
<source>This answer is locked, and can no longer be changed.</source>
<translation>这个回答已锁定，不能再更改。</translation>
</message>
<message>
<source>Pass the trial first.</source>
<translation>请先通过试标。</translation>
</message>
<message>
<source>The lead has taken this answer off your list.</source>
<translation>组长已把这个回答从您的任务中移除。</translation>
</message>
<message>
<source>There is no trial to take now.</source>
<translation>现在没有需要参加的试标。</translation>
</message>
<message>
<source>Change your answer to match the gold, then go on.</source>
<translation>请把您的作答改为与金标准一致，然后继续。</translation>
</message>
<message>
<source>No answer is chosen.</source>
<translation>未选择任何回答。</translation>
</message>
<message>
<source>Disputed</source>
<translation>有分歧</translation>
</message>
<message>
<source>Labelled</source>
<translation>已标注</translation>
</message>
<message>
<source>No label</source>
<translation>未标注</translation>
</message>
<message>
<source>No answer</source>
<translation>没有回答</translation>
</message>
<message>
<source>“{text}” is no condition. Write one like spread&gt;=2 or category=Law.</source>
<translation>“{text}”不是筛选条件。请写成 spread&gt;=2 或 category=Law 这样的形式。</translation>
</message>
<message>
<source>No column is named “{name}”. There are: {known}.</source>
<translation>没有名为“{name}”的列。现有：{known}。</translation>
</message>
<message>
<source>The column {column} has no value “{value}”. There are: {known}.</source>
<translation>列 {column} 中没有“{value}”这个值。现有：{known}。</translation>
</message>
<message>
<source>The column {column} can be compared with: {signs}</source>
<translation>列 {column} 可用的比较符号：{signs}</translation>
</message>
<message>
<source>{column} holds numbers, and “{text}” is not one.</source>
<translation>“{column}”是数字列，而“{text}”不是数字。</translation>
</message>
<message>
<source>The merged scores as one, on the leaderboard's scale.</source>
<translation>各维度合并后分数的总分，量表与排行榜相同。</translation>
</message>
<message>
<source>How many points lie between a judge's score and the merged one, on the worst dimension.</source>
<translation>在分歧最大的维度上，模型评审的分数与合并后的分数相差几分。</translation>
</message>
<message>
<source>Judge vs people</source>
<translation>模型评审与人工之差</translation>
</message>
<message>
<source>How many points lie between the highest and the lowest person's score, on the worst dimension.</source>
<translation>在分歧最大的维度上，标注员的最高分与最低分相差几分。</translation>
</message>
<message>
<source>Spread</source>
<translation>极差</translation>
</message>
<message>
<source>Spread: {name}</source>
<translation>极差：{name}</translation>
</message>
<message>
<source>This judge's total.</source>
<translation>这个模型评审给出的总分。</translation>
</message>
<message>
<source>How many points lie between two judges' scores, on the worst dimension.</source>
<translation>在分歧最大的维度上，两个模型评审的评分相差几分。</translation>
</message>
<message>
<source>Between judges</source>
<translation>模型评审间的分差</translation>
</message>
<message>
<source>How many errors people marked, counting everyone's.</source>
<translation>人工标出的错误数，所有人的都计入。</translation>
</message>
<message>
<source>How many errors judges marked, counting every judge's.</source>
<translation>模型评审标出的错误数，所有模型评审的都计入。</translation>
</message>
<message>
<source>Judges' marks</source>
<translation>模型评审的错误标记</translation>
</message>
<message>
<source>Judges' error types</source>
<translation>模型评审的错误类型</translation>
</message>
<message>
<source>Raters</source>
<translation>评分人数</translation>
</message>
<message>
<source>How many people have rated it or voted on it</source>
<translation>为它评分或投票的人数</translation>
</message>
<message>
<source>Characters</source>
<translation>字符数</translation>
</message>
<message>
<source>People differ by two or more</source>
<translation>标注员相差 2 分或以上</translation>
</message>
<message>
<source>A judge and people differ</source>
<translation>模型评审与人工不一致</translation>
</message>
<message>
<source>Two judges differ</source>
<translation>两个模型评审不一致</translation>
</message>
<message>
<source>With marked errors</source>
<translation>有错误标记</translation>
</message>
<message>
<source>No one has labelled it</source>
<translation>还没有人标注</translation>
</message>
<message>
<source>Low scores</source>
<translation>低分</translation>
</message>
<message>
<source>{file}, example {number}: {fault}.</source>
<translation>{file}，样例 {number}：{fault}。</translation>
</message>
<message>
<source>This project has no calibration set.</source>
<translation>本项目没有校准集。</translation>
</message>
<message>
<source>The rubric changed meaning after the gold of {n} example was set. Until it is reviewed, study and trials leave out the changed dimensions.</source>
<translation>有 {n} 个样例的金标准确定之后，评分标准的含义发生了改变。复核之前，学习和试标会略去含义已变的维度。</translation>
</message>
<message>
<source>The rubric changed meaning after the gold of {n} examples was set. Until they are reviewed, study and trials leave out the changed dimensions.</source>
<translation>有 {n} 个样例的金标准确定之后，评分标准的含义发生了改变。复核之前，学习和试标会略去含义已变的维度。</translation>
</message>
<message>
<source>Pairs: {warning}</source>
<translation>回答对：{warning}</translation>
</message>
<message>
<source>“{text}” is not a dimension and its score, such as logic=2.</source>
<translation>“{text}”不是“维度=分数”的形式，例如 logic=2。</translation>
</message>
<message>
<source>The rubric has changed: score it again.</source>
<translation>评分标准已更改：请重新评分。</translation>
</message>
<message>
<source>The project has no text of {system}'s answer to “{item}”.</source>
<translation>项目中没有 {system} 对“{item}”的回答文本。</translation>
</message>
<message>
<source>A pair needs two different systems.</source>
<translation>回答对需要两个不同的系统。</translation>
</message>
<message>
<source>This is also a study or trial example, so annotators have been shown its gold.</source>
<translation>它也是学习或试标样例，标注员已见过其金标准。</translation>
</message>
<message>
<source>This was in a pilot or a dispute, so annotators may already know its agreed score.</source>
<translation>它曾出现在试点或分歧中，标注员可能已知道商定的分数。</translation>
</message>
<message>
<source>{n} hidden check ships with Annotator, so anyone can look up its gold, and it does not look like your own answers.</source>
<translation>有 {n} 项隐藏检查是 Annotator 内置的，任何人都能查到其金标准，而且看起来与项目中的回答不同。</translation>
</message>
<message>
<source>{n} hidden checks ship with Annotator, so anyone can look up their gold, and they do not look like your own answers.</source>
<translation>有 {n} 项隐藏检查是 Annotator 内置的，任何人都能查到其金标准，而且看起来与项目中的回答不同。</translation>
</message>
<message>
<source>{n} hidden check in the calibration set was already discussed with the team.</source>
<translation>校准集中有 {n} 项隐藏检查已与团队讨论过。</translation>
</message>
<message>
<source>{n} hidden checks in the calibration set were already discussed with the team.</source>
<translation>校准集中有 {n} 项隐藏检查已与团队讨论过。</translation>
</message>
<message>
<source>{n} example comes from an earlier starter set. The new set has longer answers, with their errors marked.</source>
<translation>有 {n} 个样例来自旧版入门校准集。新版的回答更长，并标出了其中的错误。</translation>
</message>
<message>
<source>{n} examples come from an earlier starter set. The new set has longer answers, with their errors marked.</source>
<translation>有 {n} 个样例来自旧版入门校准集。新版的回答更长，并标出了其中的错误。</translation>
</message>
<message>
<source>The new examples take the place of the earlier starter examples. Your own examples stay.</source>
<translation>新样例将替换旧版入门样例，您自己的样例会保留。</translation>
</message>
<message>
<source>Their gold follows the revised default rubric, which will replace this project's rubric and any edits to it. It has error types and stricter rules: a wrong or dangerous answer now gets 1 for Informativeness. Should scores given under the earlier rubric keep counting?</source>
<translation>新样例依据修订后的默认评分标准，它将替换本项目的评分标准及对其所做的修改。新标准列出了错误类型，规则也更严格：错误或危险的回答，信息量只得 1 分。按旧标准给出的评分是否继续计入？</translation>
</message>
<message>
<source>There is no newer starter set for this project's examples and rubric.</source>
<translation>没有适用于本项目样例和评分标准的新版入门校准集。</translation>
</message>
<message>
<source>Ratings: {who}</source>
<translation>评分：{who}</translation>
</message>
<message>
<source>Votes: {who}</source>
<translation>投票：{who}</translation>
</message>
<message>
<source>Better</source>
<translation>更好</translation>
</message>
<message>
<source>Worse</source>
<translation>更差</translation>
</message>
<message>
<source>Not distinguishable</source>
<translation>无法区分</translation>
</message>
<message>
<source>{a} is better than {b}.</source>
<translation>{a} 优于 {b}。</translation>
</message>
<message>
<source>{a} is worse than {b}.</source>
<translation>{a} 不如 {b}。</translation>
</message>
<message>
<source>{a} and {b} cannot be told apart on these items.</source>
<translation>在这些题目上还分不出 {a} 和 {b} 的高下。</translation>
</message>
<message>
<source>One shared item rules nothing out.</source>
<translation>只有一道共有题目，无法排除任何差距。</translation>
</message>
<message>
<source>The data rules out a lead of less than {near} or more than {far}.</source>
<translation>数据表明，领先幅度不小于 {near}，也不大于 {far}。</translation>
</message>
<message>
<source>The data rules out a loss of less than {near} or more than {far}.</source>
<translation>数据表明，落后幅度不小于 {near}，也不大于 {far}。</translation>
</message>
<message>
<source>The data rules out that {a} is ahead by more than {high}, or behind by more than {low}.</source>
<translation>数据表明，{a} 即使领先也不超过 {high}，即使落后也不超过 {low}。</translation>
</message>
<message>
<source>{ahead} leads so far, but a verdict needs at least {n} items on which they differ.</source>
<translation>{ahead} 暂时领先，但至少要有 {n} 道题分出高下才能下结论。</translation>
</message>
<message>
<source>{ahead} leads so far, but a study that is looked at after every batch often shows such a lead by chance. The data rules out a lead of more than {far}.</source>
<translation>{ahead} 暂时领先，但每批结束都看一次结果时，这样的领先常常只是偶然。数据表明，领先幅度不超过 {far}。</translation>
</message>
<message>
<source>Difference: {difference} {unit}. Shared items: {items:,}. {a} wins {wins:,}, ties {ties:,} and loses {losses:,}.</source>
<translation>差值：{difference}（{unit}）。在 {items:,} 道共有题目中，{a} 胜 {wins:,} 道、平 {ties:,} 道、负 {losses:,} 道。</translation>
</message>
<message>
<source>{a} is worse in: {categories}.</source>
<translation>{a} 在以下类别中更差：{categories}。</translation>
</message>
<message>
<source>No difference shows so far, so nobody can say how many more items would settle it.</source>
<translation>目前看不出差异，因此无法估计还需要多少题目才能下结论。</translation>
</message>
<message>
<source>If the difference is as large as it looks, about {n} more item would settle it.</source>
<translation>如果真实差距与目前所见相当，大约再评 {n} 道题即可下结论。</translation>
</message>
<message>
<source>If the difference is as large as it looks, about {n} more items would settle it.</source>
<translation>如果真实差距与目前所见相当，大约再评 {n} 道题即可下结论。</translation>
</message>
<message>
<source>That is about {hours:,.1f} hours of work at this team's pace.</source>
<translation>按团队目前的速度，约需 {hours:,.1f} 个工时。</translation>
</message>
<message>
<source>Assigned and not back yet: {n:,}.</source>
<translation>已分配但尚未回传：{n:,} 道。</translation>
</message>
<message>
<source>The project has too few items for that. Left to assign: {n:,}. Import more to settle it.</source>
<translation>项目中的题目不够，只剩 {n:,} 道可分配。请导入更多题目。</translation>
</message>
<message>
<source>There is nothing to assign.</source>
<translation>没有可分配的内容。</translation>
</message>
<message>
<source>Difference</source>
<translation>差值</translation>
</message>
<message>
<source>{a} minus {b}</source>
<translation>{a} 减 {b}</translation>
</message>
<message>
<source>{less}, in errors an answer</source>
<translation>{less}（每个回答的错误数）</translation>
</message>
<message>
<source>Choose two different systems.</source>
<translation>请选择两个不同的系统。</translation>
</message>
<message>
<source>No item has work that counts on both {a} and {b}.</source>
<translation>没有哪道题同时具有 {a} 和 {b} 的有效标注。</translation>
</message>
<message>
<source>Error types are compared only where every error in both answers had to be marked.</source>
<translation>只有当两个回答都要求标出全部错误时，才会对比错误类型。</translation>
</message>
<message>
<source>{a} and {b} were scored on different dimensions.</source>
<translation>{a} 和 {b} 的评分维度不同。</translation>
</message>
<message>
<source>points on a scale of {low:g} to {high:g}</source>
<translation>分值范围 {low:g} 至 {high:g}</translation>
</message>
<message>
<source>in the share of votes won</source>
<translation>得票率之差</translation>
</message>
<message>
<source>The project has no answer of “{system}” to item “{item}”.</source>
<translation>项目中没有“{system}”对题目“{item}”的回答。</translation>
</message>
<message>
<source>This text is rated or assigned. Say what the change means for the work on it.</source>
<translation>这段文本已有评分或已分配。请说明这次修改对已有工作意味着什么。</translation>
</message>
<message>
<source>Wording only: keep the work</source>
<translation>仅改措辞：保留已有工作</translation>
</message>
<message>
<source>New meaning: set the work aside</source>
<translation>含义有变：搁置已有工作</translation>
</message>
<message>
<source>First text</source>
<translation>最初的文本</translation>
</message>
<message>
<source>Wording changed</source>
<translation>改了措辞</translation>
</message>
<message>
<source>Meaning changed</source>
<translation>改了含义</translation>
</message>
<message>
<source>No item in this project has the id “{id}”.</source>
<translation>本项目中没有编号为“{id}”的题目。</translation>
</message>
<message>
<source>A question cannot be empty.</source>
<translation>问题不能为空。</translation>
</message>
<message>
<source>Name the system whose answer is to change.</source>
<translation>请指明要修改哪个系统的回答。</translation>
</message>
<message>
<source>An answer needs a question.</source>
<translation>回答需要有对应的问题。</translation>
</message>
<message>
<source>“{name}” has words for labels in one file, and numbers in another.</source>
<translation>“{name}”的标签在一个文件中是文字，在另一个文件中是数字。</translation>
</message>
<message>
<source>The scores for “{name}” run from {low} to {high}, which is too wide for a scale.</source>
<translation>“{name}”的分数从 {low} 到 {high}，范围太大，不能作为量表。</translation>
</message>
<message>
<source>the place lies beyond the answer's {length} characters</source>
<translation>位置超出了回答的长度（{length} 个字符）</translation>
</message>
<message>
<source>{n} mark's place does not hold its quote, so it was moved to the nearest place that does.</source>
<translation>有 {n} 处标记的位置与引文不符，已移到最近的相符位置。</translation>
</message>
<message>
<source>{n} marks' places do not hold their quotes, so they were moved to the nearest places that do.</source>
<translation>有 {n} 处标记的位置与引文不符，已移到最近的相符位置。</translation>
</message>
<message>
<source>{n} mark has no place, because its quote is not in the answer or stands there more than once.</source>
<translation>有 {n} 处标记没有位置，因为其引文不在回答中，或出现了不止一次。</translation>
</message>
<message>
<source>{n} marks have no place, because their quotes are not in the answers or stand there more than once.</source>
<translation>有 {n} 处标记没有位置，因为其引文不在回答中，或出现了不止一次。</translation>
</message>
<message>
<source>{n} answer that nobody has been given yet takes the file's text in place of the project's.</source>
<translation>有 {n} 个尚未分给任何人的回答，将以文件中的文本替换项目中的文本。</translation>
</message>
<message>
<source>{n} answers that nobody has been given yet take the files' text in place of the project's.</source>
<translation>有 {n} 个尚未分给任何人的回答，将以文件中的文本替换项目中的文本。</translation>
</message>
<message>
<source>{n} answer that is rated or assigned changes in meaning. Work on its earlier text no longer counts, and can be sent back.</source>
<translation>{n} 个已评分或已分配的回答含义有变。针对旧文本的工作不再计入，可以退回重做。</translation>
</message>
<message>
<source>{n} answers that are rated or assigned change in meaning. Work on their earlier text no longer counts, and can be sent back.</source>
<translation>{n} 个已评分或已分配的回答含义有变。针对旧文本的工作不再计入，可以退回重做。</translation>
</message>
<message>
<source>{n} new answer was asked in other words than the project's item, and keeps its own question.</source>
<translation>有 {n} 个新回答的提问措辞与项目中的题目不同，已保留其各自的问题。</translation>
</message>
<message>
<source>{n} new answers were asked in other words than the project's items, and keep their own questions.</source>
<translation>有 {n} 个新回答的提问措辞与项目中的题目不同，已保留其各自的问题。</translation>
</message>
<message>
<source>{n} of these answers was removed from the project, and stays so until you restore it.</source>
<translation>其中 {n} 个回答已从项目中移除，恢复之前仍保持移除状态。</translation>
</message>
<message>
<source>{n} of these answers were removed from the project, and stay so until you restore them.</source>
<translation>其中 {n} 个回答已从项目中移除，恢复之前仍保持移除状态。</translation>
</message>
<message>
<source>item “{item}” has ratings or is assigned, and the file has other text</source>
<translation>题目“{item}”已有评分或已分配，而文件中的文本与之不同</translation>
</message>
<message>
<source>the answer of “{system}” to item “{item}” has ratings or is assigned, and the file has other text</source>
<translation>“{system}”对题目“{item}”的回答已有评分或已分配，而文件中的文本与之不同</translation>
</message>
<message>
<source>{n} row is marked in left_out as not counting, and was not taken.</source>
<translation>有 {n} 行在 left_out 中被标为不计入，未予导入。</translation>
</message>
<message>
<source>{n} rows are marked in left_out as not counting, and were not taken.</source>
<translation>有 {n} 行在 left_out 中被标为不计入，未予导入。</translation>
</message>
<message>
<source>{n} score or vote differs from the one that its rater returned from a pack. The returned one stands.</source>
<translation>{n} 个分数或投票与其评分人从任务包回传的不同。以回传的为准。</translation>
</message>
<message>
<source>{n} scores or votes differ from those that their raters returned from packs. The returned ones stand.</source>
<translation>{n} 个分数或投票与其评分人从任务包回传的不同。以回传的为准。</translation>
</message>
<message>
<source>{n} score or vote is older than the one that the project has from its rater. The later one stands.</source>
<translation>{n} 个分数或投票早于项目中同一评分人给出的。以较晚的为准。</translation>
</message>
<message>
<source>{n} scores or votes are older than those that the project has from their raters. The later ones stand.</source>
<translation>{n} 个分数或投票早于项目中同一评分人给出的。以较晚的为准。</translation>
</message>
<message>
<source>{n} answer is known only from these ratings or votes, and is added without text: {example}.</source>
<translation>有 {n} 个回答只出现在这些评分或投票中，已在没有文本的情况下添加，如 {example}。</translation>
</message>
<message>
<source>{n} answers are known only from these ratings or votes, and are added without text, such as {example}.</source>
<translation>有 {n} 个回答只出现在这些评分或投票中，已在没有文本的情况下添加，如 {example}。</translation>
</message>
<message>
<source>item “{item}” has several answers, so the system must be named</source>
<translation>题目“{item}”有多个回答，因此必须注明系统</translation>
</message>
<message>
<source>{file} was imported into this project, so it is not replaced. Choose another name.</source>
<translation>{file} 曾被导入本项目，因此不会被覆盖。请换一个名称。</translation>
</message>
<message>
<source>{n} new answer</source>
<translation>{n} 个新回答</translation>
</message>
<message>
<source>{n} new answers</source>
<translation>{n} 个新回答</translation>
</message>
<message>
<source>{n} new item</source>
<translation>{n} 道新题目</translation>
</message>
<message>
<source>{n} new items</source>
<translation>{n} 道新题目</translation>
</message>
<message>
<source>{n} new score</source>
<translation>{n} 个新分数</translation>
</message>
<message>
<source>{n} new scores</source>
<translation>{n} 个新分数</translation>
</message>
<message>
<source>{n} new vote</source>
<translation>{n} 条新投票</translation>
</message>
<message>
<source>{n} new votes</source>
<translation>{n} 条新投票</translation>
</message>
<message>
<source>{n} new row of marks</source>
<translation>{n} 行新的错误标记</translation>
</message>
<message>
<source>{n} new rows of marks</source>
<translation>{n} 行新的错误标记</translation>
</message>
<message>
<source>{n} corrected row of marks</source>
<translation>{n} 行更正的错误标记</translation>
</message>
<message>
<source>{n} corrected rows of marks</source>
<translation>{n} 行更正的错误标记</translation>
</message>
<message>
<source>{n} new calibration example</source>
<translation>{n} 个新校准样例</translation>
</message>
<message>
<source>{n} new calibration examples</source>
<translation>{n} 个新校准样例</translation>
</message>
<message>
<source>{n} corrected score</source>
<translation>{n} 个更正的分数</translation>
</message>
<message>
<source>{n} corrected scores</source>
<translation>{n} 个更正的分数</translation>
</message>
<message>
<source>{n} corrected vote</source>
<translation>{n} 条更正的投票</translation>
</message>
<message>
<source>{n} corrected votes</source>
<translation>{n} 条更正的投票</translation>
</message>
<message>
<source>{n} changed answer</source>
<translation>{n} 个有改动的回答</translation>
</message>
<message>
<source>{n} changed answers</source>
<translation>{n} 个有改动的回答</translation>
</message>
<message>
<source>{n} changed item</source>
<translation>{n} 道有改动的题目</translation>
</message>
<message>
<source>{n} changed items</source>
<translation>{n} 道有改动的题目</translation>
</message>
<message>
<source>{n} changed calibration example</source>
<translation>{n} 个有改动的校准样例</translation>
</message>
<message>
<source>{n} changed calibration examples</source>
<translation>{n} 个有改动的校准样例</translation>
</message>
<message>
<source>Scores are imported on the project's own rubric, so no other can be given.</source>
<translation>分数按项目自己的评分标准导入，不能另行指定。</translation>
</message>
<message>
<source>this is a project; merge another copy of this one, or export from it and import that</source>
<translation>这是一个项目；若是本项目的副本请合并，否则请从中导出后再导入</translation>
</message>
<message>
<source>a calibration set may have up to {most} examples</source>
<translation>校准集最多 {most} 个样例</translation>
</message>
<message>
<source>“{old}” was renamed, so its answers go under “{new}”.</source>
<translation>“{old}”已改名，因此它的回答归入“{new}”。</translation>
</message>
<message>
<source>The rubric has changed since the files were read. Import them again.</source>
<translation>读取文件之后，评分标准发生了更改。请重新导入。</translation>
</message>
<message>
<source>No import in this project has the id “{id}”.</source>
<translation>本项目中没有编号为“{id}”的导入。</translation>
</message>
<message>
<source>That import is already undone.</source>
<translation>这次导入已经撤销。</translation>
</message>
<message>
<source>That import is not undone.</source>
<translation>这次导入并未撤销。</translation>
</message>
<message>
<source>“{first}” and “{second}” look like one name, but are counted apart.</source>
<translation>“{first}”和“{second}”看起来是同一个名称，但会分开计算。</translation>
</message>
<message>
<source>Work on {n} hand-picked answer is left out, since it is no random sample.</source>
<translation>{n} 个手动挑选的回答不是随机样本，其标注未计入。</translation>
</message>
<message>
<source>Work on {n} hand-picked answers is left out, since they are no random sample.</source>
<translation>{n} 个手动挑选的回答不是随机样本，其标注未计入。</translation>
</message>
<message>
<source>Removed {what}</source>
<translation>移除了 {what}</translation>
</message>
<message>
<source>Restored {what}</source>
<translation>恢复了 {what}</translation>
</message>
<message>
<source>No system in this project is called “{name}”.</source>
<translation>本项目中没有名为“{name}”的系统。</translation>
</message>
<message>
<source>Pairwise verdict</source>
<translation>成对比较结论</translation>
</message>
<message>
<source>No batch is named “{name}”. There are: {known}.</source>
<translation>没有名为“{name}”的批次。现有：{known}。</translation>
</message>
<message>
<source>No category is named “{name}”. There are: {known}.</source>
<translation>没有名为“{name}”的类别。现有：{known}。</translation>
</message>
<message>
<source>No system is named “{name}”. There are: {known}.</source>
<translation>没有名为“{name}”的系统。现有：{known}。</translation>
</message>
<message>
<source>No annotator is named “{name}”. There are: {known}.</source>
<translation>没有名为“{name}”的标注员。现有：{known}。</translation>
</message>
<message>
<source>No rubric version is named “{name}”. There are: {known}.</source>
<translation>没有名为“{name}”的评分标准版本。现有：{known}。</translation>
</message>
<message>
<source>none</source>
<translation>无</translation>
</message>
<message>
<source>{n} score repeats an earlier one by the same rater on the same answer. It is kept as a repeat.</source>
<translation>有 {n} 个分数与同一评分人对同一回答的先前分数重复，已作为重复评分保留。</translation>
</message>
<message>
<source>{n} scores repeat an earlier one by the same rater on the same answer. They are kept as repeats.</source>
<translation>有 {n} 个分数与同一评分人对同一回答的先前分数重复，已作为重复评分保留。</translation>
</message>
<message>
<source>{n} vote repeats an earlier one by the same rater on the same pair. It is kept as a repeat.</source>
<translation>有 {n} 票与同一投票人对同一回答对的先前投票重复，已作为重复投票保留。</translation>
</message>
<message>
<source>{n} votes repeat an earlier one by the same rater on the same pair. They are kept as repeats.</source>
<translation>有 {n} 票与同一投票人对同一回答对的先前投票重复，已作为重复投票保留。</translation>
</message>
<message>
<source>You</source>
<translation>我</translation>
</message>
<message>
<source>{file} already exists. Choose another name.</source>
<translation>{file} 已存在。请另选名称。</translation>
</message>
<message>
<source>Demo</source>
<translation>演示</translation>
</message>
<message>
<source>Simulated {n}</source>
<translation>模拟标注员 {n}</translation>
</message>
<message>
<source>Imported {n} model-written answers by made-up systems.</source>
<translation>已导入虚构系统的 {n} 个回答，均由模型撰写。</translation>
</message>
<message>
<source>Four simulated annotators scored a pilot: {added}.</source>
<translation>四名模拟标注员完成了试点：{added}。</translation>
</message>
<message>
<source>Four simulated annotators studied, took the trial and scored a pilot: {added}.</source>
<translation>四名模拟标注员完成了学习、试标和试点：{added}。</translation>
</message>
<message>
<source>Agreed in the demo's simulated alignment.</source>
<translation>在演示的模拟标准对齐中商定。</translation>
</message>
<message>
<source>The demo goes on, to show what the review pages find.</source>
<translation>演示继续进行，以展示复核页面能发现什么。</translation>
</message>
<message>
<source>They scored production, with hidden checks, and voted on pairs: {added}.</source>
<translation>他们完成了带隐藏检查的正式标注，并对回答对投了票：{added}。</translation>
</message>
<message>
<source>Try it yourself</source>
<translation>亲自体验</translation>
</message>
<message>
<source>{n} stays unresolved, because no label has a majority.</source>
<translation>有 {n} 个因没有哪个标签过半数，仍为未决。</translation>
</message>
<message>
<source>{n} stay unresolved, because no label has a majority.</source>
<translation>有 {n} 个因没有哪个标签过半数，仍为未决。</translation>
</message>
<message>
<source>{n} needs reading: it is flagged, skipped, from a pilot or up for another look.</source>
<translation>有 {n} 个须逐一阅读：它们已上报、被跳过、来自试点或需复查。</translation>
</message>
<message>
<source>{n} need reading: they are flagged, skipped, from a pilot or up for another look.</source>
<translation>有 {n} 个须逐一阅读：它们已上报、被跳过、来自试点或需复查。</translation>
</message>
<message>
<source>Accepted the merged label of {n} dispute.</source>
<translation>已为 {n} 处分歧采纳合并后的标签。</translation>
</message>
<message>
<source>Accepted the merged labels of {n} disputes.</source>
<translation>已为 {n} 处分歧采纳合并后的标签。</translation>
</message>
<message>
<source>{name} has returned nothing on this answer.</source>
<translation>{name} 没有回传过这个回答的任何内容。</translation>
</message>
<message>
<source>No named annotator has returned anything on this answer.</source>
<translation>没有实名标注员回传过这个回答的任何内容。</translation>
</message>
<message>
<source>Only work that came back in a return can be sent back, and these have none.</source>
<translation>只有通过回传文件交回的标注才能退回，而这些回答没有这样的标注。</translation>
</message>
<message>
<source>Only an answer that has text and agreed scores can become an example.</source>
<translation>只有带文本且已商定分数的回答才能制成样例。</translation>
</message>
<message>
<source>No answer or pair in this project has the id “{id}”.</source>
<translation>本项目中没有编号为“{id}”的回答或回答对。</translation>
</message>
<message>
<source>There are no labels to export yet.</source>
<translation>还没有可导出的标签。</translation>
</message>
<message>
<source>There are no votes to export.</source>
<translation>没有可导出的投票。</translation>
</message>
<message>
<source>There are no ratings to export.</source>
<translation>没有可导出的评分。</translation>
</message>
<message>
<source>There are no marks to export.</source>
<translation>没有可导出的错误标记。</translation>
</message>
<message>
<source>There are no answers with text to export.</source>
<translation>没有可导出的带文本的回答。</translation>
</message>
<message>
<source>There are no pairs of answers with text and a clear winner.</source>
<translation>没有带文本且胜负分明的回答对。</translation>
</message>
<message>
<source>{file} is one of the sources. Choose another name.</source>
<translation>{file} 是源文件之一。请另选名称。</translation>
</message>
<message>
<source>No person's work is here, so these labels are model judges'.</source>
<translation>这里没有人工评判的结果，因此这些标签来自模型评审。</translation>
</message>
<message>
<source>{count:,} {why}</source>
<translation>{count:,} 个{why}</translation>
</message>
<message>
<source>; </source>
<translation>；</translation>
</message>
<message>
<source>Scores and votes left out: {counts}.</source>
<translation>未计入的分数和投票：{counts}。</translation>
</message>
<message>
<source>{n} row that is unresolved or under-labelled was left out.</source>
<translation>已略去 {n} 个未决或评分人数不足的行。</translation>
</message>
<message>
<source>{n} rows that are unresolved or under-labelled were left out.</source>
<translation>已略去 {n} 个未决或评分人数不足的行。</translation>
</message>
<message>
<source>{n} row is marked as unresolved or under-labelled.</source>
<translation>有 {n} 行被标为未决或评分人数不足。</translation>
</message>
<message>
<source>{n} rows are marked as unresolved or under-labelled.</source>
<translation>有 {n} 行被标为未决或评分人数不足。</translation>
</message>
<message>
<source>{n} row is marked as accepted: the lead took its merged label without reading the answer.</source>
<translation>有 {n} 行标为 accepted：组长未阅读回答，直接采纳了合并后的标签。</translation>
</message>
<message>
<source>{n} rows are marked as accepted: the lead took their merged labels without reading the answers.</source>
<translation>有 {n} 行标为 accepted：组长未阅读回答，直接采纳了合并后的标签。</translation>
</message>
<message>
<source>Rows that do not count are marked in the column left_out: {counts}.</source>
<translation>不计入的行已在 left_out 列中标明：{counts}。</translation>
</message>
<message>
<source>Comments are kept as written, and may name people.</source>
<translation>备注保持原样，其中可能提到人名。</translation>
</message>
<message>
<source>The images are in the folder “{name}”, beside the file.</source>
<translation>图片在文件旁边的文件夹“{name}”中。</translation>
</message>
<message>
<source>{n} answer has no text, and was left out.</source>
<translation>有 {n} 个回答没有文本，已略去。</translation>
</message>
<message>
<source>{n} answers have no text, and were left out.</source>
<translation>有 {n} 个回答没有文本，已略去。</translation>
</message>
<message>
<source>{n} pair with no clear winner was left out.</source>
<translation>已略去 {n} 对胜负不明的回答。</translation>
</message>
<message>
<source>{n} pairs with no clear winner were left out.</source>
<translation>已略去 {n} 对胜负不明的回答。</translation>
</message>
<message>
<source>{n} pair without text was left out.</source>
<translation>已略去 {n} 对没有文本的回答。</translation>
</message>
<message>
<source>{n} pairs without text were left out.</source>
<translation>已略去 {n} 对没有文本的回答。</translation>
</message>
<message>
<source>{n} pair was left out because its answers are the same or its questions differ.</source>
<translation>已略去 {n} 对回答，因为两个回答相同或问题不同。</translation>
</message>
<message>
<source>{n} pairs were left out because their answers are the same or their questions differ.</source>
<translation>已略去 {n} 对回答，因为两个回答相同或问题不同。</translation>
</message>
<message>
<source>Labels and exclusions</source>
<translation>标签与排除情况</translation>
</message>
<message>
<source>Protocol</source>
<translation>流程</translation>
</message>
<message>
<source>A paragraph for a paper, with this project's figures.</source>
<translation>可用于论文的一段文字，含本项目的数据。</translation>
</message>
<message>
<source>Evaluation report, {date}</source>
<translation>评测报告，{date}</translation>
</message>
<message>
<source>There are no ratings or votes of named systems to rank by.</source>
<translation>没有可用于排名的、标明系统的评分或投票。</translation>
</message>
<message>
<source>{title}, with its 95% interval</source>
<translation>{title}及其 95% 置信区间</translation>
</message>
<message>
<source>Rank</source>
<translation>名次</translation>
</message>
<message>
<source>Could rank</source>
<translation>可能名次</translation>
</message>
<message>
<source>Findings</source>
<translation>发现</translation>
</message>
<message>
<source>Where one person gave the row's score, the share of the others who gave the column's.</source>
<translation>某人给出行所示分数时，其他人中给出列所示分数的比例。</translation>
</message>
<message>
<source>Each person's work</source>
<translation>各人的工作</translation>
</message>
<message>
<source>Severity is points more lenient than the others. The shares are scores that match hidden gold or spot checks, the others' consensus and the person's own repeats, with the number compared.</source>
<translation>宽严度表示比其他人高出几分。各比例依次是与隐藏金标准或抽查、其他人的共识、本人复测相吻合的分数占比，并附有参与比较的数量。</translation>
</message>
<message>
<source>…and {n} more.</source>
<translation>……另有 {n} 项。</translation>
</message>
<message>
<source>The biggest wins</source>
<translation>领先最多的题目</translation>
</message>
<message>
<source>Comparison report, {date}</source>
<translation>对比报告，{date}</translation>
</message>
<message>
<source>Each answer's scores were averaged over its raters, and added up as the rubric says.</source>
<translation>每个回答的分数先在评分人之间取平均，再按评分标准计算总分。</translation>
</message>
<message>
<source>Each item counts once, with the share of its votes that each system won. A tie is half a vote.</source>
<translation>每道题只计一次，取各系统在该题上的得票率。平局各计半票。</translation>
</message>
<message>
<source>Differences were taken item by item, and have paired 95% t-intervals. A verdict needs a p-value of at most {level:.2g}. Verdicts on dimensions, categories and error types also allow for their number, by Holm's method.</source>
<translation>差值逐题计算，并给出配对 t 检验的 95% 置信区间。p 值不超过 {level:.2g} 才下结论。维度、类别和错误类型的结论还用 Holm 法按其数量做了校正。</translation>
</message>
<message>
<source>Commonest errors</source>
<translation>最常见的错误</translation>
</message>
<message>
<source>Commonest errors, as marked by the model judge {name}</source>
<translation>模型评审 {name} 标出的最常见错误</translation>
</message>
<message>
<source>Error type (marks)</source>
<translation>错误类型（标记数）</translation>
</message>
<message>
<source>Example</source>
<translation>实例</translation>
</message>
<message>
<source>This work includes simulated annotators. Their labels are not people's.</source>
<translation>这项工作包含模拟标注员，其标签并非出自真人。</translation>
</message>
<message>
<source>Can the labels be trusted?</source>
<translation>这些标签可信吗？</translation>
</message>
<message>
<source>There is no one winner, since some systems share no item with the rest. First in their groups: {names}.</source>
<translation>部分系统与其余系统没有共同的题目，因此没有唯一的胜者。各组第一：{names}。</translation>
</message>
<message>
<source>Only {name} is ranked ({title}: {score}).</source>
<translation>只有 {name} 参与排名（{title}：{score}）。</translation>
</message>
<message>
<source>{name} wins ({title}: {score}).</source>
<translation>{name} 胜出（{title}：{score}）。</translation>
</message>
<message>
<source>Its lead over {second}, at {score}, is too large to be chance.</source>
<translation>第二名 {second} 为 {score}，这一差距不是偶然。</translation>
</message>
<message>
<source>{name} is first ({title}: {score}), but there is no clear winner.</source>
<translation>{name} 排名第一（{title}：{score}），但胜负尚不明确。</translation>
</message>
<message>
<source>With more items, any of these could pass it: {names}.</source>
<translation>题目更多时，以下系统都有可能反超：{names}。</translation>
</message>
<message>
<source>This rests on model judges, not on people.</source>
<translation>这一结论来自模型评审，而非人工标注。</translation>
</message>
<message>
<source>Where each system is strong and weak</source>
<translation>各系统的强项与弱项</translation>
</message>
<message>
<source>Strongest</source>
<translation>最强项</translation>
</message>
<message>
<source>Weakest</source>
<translation>最弱项</translation>
</message>
<message>
<source>The figures in round brackets are the gap to the mean of the other systems. Small gaps may be chance.</source>
<translation>圆括号中的数字是与其他系统平均值的差距。较小的差距可能只是偶然。</translation>
</message>
<message>
<source>The ranking has {n} more system.</source>
<translation>排名中还有 {n} 个系统。</translation>
</message>
<message>
<source>The ranking has {n} more systems.</source>
<translation>排名中还有 {n} 个系统。</translation>
</message>
<message>
<source>Nobody can say, since no answer was labelled by two raters.</source>
<translation>无法判断，因为没有任何回答经过两位评分人标注。</translation>
</message>
<message>
<source>Yes. The raters agree reliably on every dimension.</source>
<translation>可信。评分人在每个维度上的一致性都达到可靠水平。</translation>
</message>
<message>
<source>Not on every dimension.</source>
<translation>并非每个维度都可信。</translation>
</message>
<message>
<source>On some dimensions it is too early to say.</source>
<translation>部分维度还不能下结论。</translation>
</message>
<message>
<source>{verdict}: {names}.</source>
<translation>{verdict}：{names}。</translation>
</message>
<message>
<source>None of the {labels:,} labels is unresolved.</source>
<translation>{labels:,} 个标签中没有未决的。</translation>
</message>
<message>
<source>Still unresolved: {n:,} of the {labels:,} labels.</source>
<translation>{labels:,} 个标签中仍有 {n:,} 个未决。</translation>
</message>
<message>
<source>nominal</source>
<translation>定类</translation>
</message>
<message>
<source>ordinal</source>
<translation>定序</translation>
</message>
<message>
<source>interval</source>
<translation>定距</translation>
</message>
<message>
<source>ratio</source>
<translation>定比</translation>
</message>
<message>
<source>Scores were merged by their median, and on yes/no scales and classes by majority, with ties by lot.</source>
<translation>分数按中位数合并；是/否量表和类别按多数合并，平局时抽签决定。</translation>
</message>
<message>
<source>Scores were merged by their mean.</source>
<translation>分数按平均值合并。</translation>
</message>
<message>
<source>Scores were merged by majority, with ties going to the score nearest the mean, then by lot.</source>
<translation>分数按多数合并，平局时取最接近平均值的分数，仍相同则抽签决定。</translation>
</message>
<message>
<source>Scores were merged by a model of each annotator's errors (regularized Dawid–Skene on short scales).</source>
<translation>分数按刻画每位标注员出错规律的模型合并（短量表采用正则化的 Dawid–Skene 模型）。</translation>
</message>
<message>
<source>No ratings or votes by people count yet.</source>
<translation>还没有可计入的人工评分或投票。</translation>
</message>
<message>
<source>{n} annotator took part ({kinds}).</source>
<translation>共有 {n} 名标注员参加（{kinds}）。</translation>
</message>
<message>
<source>{n} annotators took part ({kinds}).</source>
<translation>共有 {n} 名标注员参加（{kinds}）。</translation>
</message>
<message>
<source>They gave {scores} scores to {answers} answers by {systems} systems on {items} items, with a mean of {overlap} annotators an answer.</source>
<translation>他们为 {systems} 个系统在 {items} 道题目上的 {answers} 个回答给出了 {scores} 个分数，平均每个回答有 {overlap} 名标注员。</translation>
</message>
<message>
<source>They cast {votes} votes on {pairs} pairs of answers.</source>
<translation>他们对 {pairs} 对回答投出了 {votes} 票。</translation>
</message>
<message>
<source>{n} annotator had qualified in an earlier project's trial, and took none here.</source>
<translation>{n} 位标注员已在以前项目的试标中合格，本项目未再参加试标。</translation>
</message>
<message>
<source>{n} annotators had qualified in an earlier project's trial, and took none here.</source>
<translation>{n} 位标注员已在以前项目的试标中合格，本项目未再参加试标。</translation>
</message>
<message>
<source>Annotators studied worked examples, then took a trial on unseen gold with feedback, with up to {attempts} attempts; {passed} of {begun} passed.</source>
<translation>标注员先学习讲解样例，再在未见过的金标准上进行带反馈的试标，最多 {attempts} 次机会；{begun} 人中有 {passed} 人通过。</translation>
</message>
<message>
<source>An attempt at scoring has {examples} examples, and needs a kappa of {kappa} and {matches} matches on each dimension.</source>
<translation>每次评分试标有 {examples} 个样例，每个维度的 kappa 须达到 {kappa}，吻合率须达到 {matches}。</translation>
</message>
<message>
<source>Some dimensions have thresholds of their own.</source>
<translation>部分维度有单独的门槛。</translation>
</message>
<message>
<source>The lead passed {n} more person.</source>
<translation>另有 {n} 人由组长准予通过。</translation>
</message>
<message>
<source>The lead passed {n} more people.</source>
<translation>另有 {n} 人由组长准予通过。</translation>
</message>
<message>
<source>The calibration gold is model-labelled.</source>
<translation>校准用的金标准由模型标注。</translation>
</message>
<message>
<source>Hidden checks gave {gold} scores and votes on gold and {repeats} on repeats; none counts toward a label.</source>
<translation>隐藏检查在金标准上产生 {gold} 个分数和投票，在复测上产生 {repeats} 个；均不计入标签。</translation>
</message>
<message>
<source>The lead scored a random sample of returned work, blind; those scores enter no label.</source>
<translation>组长对随机抽取的回传工作进行了盲评；这些分数不计入任何标签。</translation>
</message>
<message>
<source>Each annotator had between {least} and {most} checks of accuracy.</source>
<translation>每位标注员接受了 {least} 至 {most} 次准确率检查。</translation>
</message>
<message>
<source>No annotator's accuracy was checked against the lead's scores in production.</source>
<translation>正式标注期间，没有任何标注员的评分与组长的评分核对过。</translation>
</message>
<message>
<source>Names that systems gave within their answers were not masked.</source>
<translation>系统在回答中自报的名称未被遮蔽。</translation>
</message>
<message>
<source>{n} stock phrase was taken off the edges of answers.</source>
<translation>回答首尾的 {n} 条套话已被去除。</translation>
</message>
<message>
<source>{n} stock phrases were taken off the edges of answers.</source>
<translation>回答首尾的 {n} 条套话已被去除。</translation>
</message>
<message>
<source>The rubric's dimensions were: {scales}.</source>
<translation>评分标准的维度为：{scales}。</translation>
</message>
<message>
<source>Work assigned in the project was blind to the systems' names.</source>
<translation>项目中分配的任务均隐去了系统名称。</translation>
</message>
<message>
<source>The lead adjudicated {n} label.</source>
<translation>组长裁定了 {n} 个标签。</translation>
</message>
<message>
<source>The lead adjudicated {n} labels.</source>
<translation>组长裁定了 {n} 个标签。</translation>
</message>
<message>
<source>The lead accepted {n} merged label without reading the answer.</source>
<translation>组长未阅读回答，直接采纳了 {n} 个合并后的标签。</translation>
</message>
<message>
<source>The lead accepted {n} merged labels without reading the answers.</source>
<translation>组长未阅读回答，直接采纳了 {n} 个合并后的标签。</translation>
</message>
<message>
<source>{n} score or vote by an excluded or unqualified annotator was left out.</source>
<translation>被排除或未合格的标注员给出的 {n} 个分数和投票未计入。</translation>
</message>
<message>
<source>{n} scores and votes by excluded or unqualified annotators were left out.</source>
<translation>被排除或未合格的标注员给出的 {n} 个分数和投票未计入。</translation>
</message>
<message>
<source>Systems were ranked by their scores ({title}) under the model score = system + item, with 95% intervals clustered by item.</source>
<translation>系统按分数（{title}）排名，采用“分数 = 系统 + 题目”模型，95% 置信区间按题目聚类。</translation>
</message>
<message>
<source>Votes were fitted with a Bradley–Terry model, a tie counting half, with 95% sandwich intervals.</source>
<translation>投票用 Bradley–Terry 模型拟合，平局各算半胜，95% 置信区间采用三明治估计。</translation>
</message>
<message>
<source>That ranking rests on model judges, not on people.</source>
<translation>该排名依据的是模型评审，而非人工。</translation>
</message>
<message>
<source>Agreement could not be measured.</source>
<translation>无法衡量一致性。</translation>
</message>
<message>
<source>Krippendorff's alpha ({level}) was: {figures}.</source>
<translation>Krippendorff alpha（{level}）为：{figures}。</translation>
</message>
<message>
<source>Brackets are 95% intervals from {n} bootstrap resamples of items.</source>
<translation>方括号内为 95% 置信区间，由对题目的 {n} 次自助重抽样得到。</translation>
</message>
<message>
<source>These figures come from a pilot.</source>
<translation>这些数据来自试点。</translation>
</message>
<message>
<source>Adjudicated</source>
<translation>已裁定</translation>
</message>
<message>
<source>Merged, and accepted without reading</source>
<translation>合并后未经阅读即采纳</translation>
</message>
<message>
<source>One person's score</source>
<translation>仅一人的分数</translation>
</message>
<message>
<source>No score yet</source>
<translation>尚无分数</translation>
</message>
<message>
<source>Nobody has been trained or tested in this project.</source>
<translation>本项目中还没有人接受过培训或考核。</translation>
</message>
<message>
<source>Who qualified</source>
<translation>合格情况</translation>
</message>
<message>
<source>How often each person was checked</source>
<translation>每个人被检查的次数</translation>
</message>
<message>
<source>Answers and pairs on which their scores were compared with the lead's.</source>
<translation>其评分与组长的评分作过比较的回答和回答对的数量。</translation>
</message>
<message>
<source>An adjudicated or gold score wins. Otherwise: {rule}</source>
<translation>裁定分数或金标准分数优先。其余情况：{rule}</translation>
</message>
<message>
<source>Decided by</source>
<translation>决定方式</translation>
</message>
<message>
<source>Unresolved</source>
<translation>未决</translation>
</message>
<message>
<source>Under-labelled</source>
<translation>评分人数不足</translation>
</message>
<message>
<source>What was left out</source>
<translation>未计入的内容</translation>
</message>
<message>
<source>Nothing was left out.</source>
<translation>没有排除任何内容。</translation>
</message>
<message>
<source>Annotator left out</source>
<translation>被排除的标注员</translation>
</message>
<message>
<source>Dropped item</source>
<translation>已弃用的题目</translation>
</message>
<message>
<source>No work was assigned in this project. Any ratings and votes were imported or judged.</source>
<translation>本项目未分配过任务。所有评分和投票均来自导入或模型评审。</translation>
</message>
<message>
<source>Annotators were not told which system wrote an answer, and each had the answers in their own random order.</source>
<translation>标注员不知道回答出自哪个系统，且每人看到的回答顺序各自随机。</translation>
</message>
<message>
<source>The calibration set “{name}” has {study} examples for study, {trial} for trials and {hidden} for hidden checks.</source>
<translation>校准集“{name}”有 {study} 个学习样例、{trial} 个试标样例和 {hidden} 个隐藏检查样例。</translation>
</message>
<message>
<source>People an answer</source>
<translation>每个回答的人数</translation>
</message>
<message>
<source>Why released despite the pilot</source>
<translation>试点未达标仍发布的理由</translation>
</message>
<message>
<source>Anchor</source>
<translation>分值说明</translation>
</message>
<message>
<source>Meaning</source>
<translation>含义</translation>
</message>
<message>
<source>{file}: the name must end in .html or .pdf.</source>
<translation>{file}：文件名必须以 .html 或 .pdf 结尾。</translation>
</message>
<message>
<source>Whatever was done after this backup is set back.</source>
<translation>此备份之后所做的一切都会回退。</translation>
</message>
<message>
<source>Nothing is set back.</source>
<translation>没有任何操作会回退。</translation>
</message>
<message>
<source>{n} step is set back:</source>
<translation>回退以下 {n} 项操作：</translation>
</message>
<message>
<source>{n} steps are set back:</source>
<translation>回退以下 {n} 项操作：</translation>
</message>
<message>
<source>Annotators' work is not lost: merge their newest returns again.</source>
<translation>标注员的工作不会丢失：重新合并他们最新的回传文件即可。</translation>
</message>
<message>
<source>{file} has no restore to undo.</source>
<translation>{file} 没有可撤销的恢复操作。</translation>
</message>
<message>
<source>Merged from {names}: {what}</source>
<translation>合并了来自 {names} 的内容：{what}</translation>
</message>
<message>
<source>Changed the rubric</source>
<translation>修改了评分标准</translation>
</message>
<message>
<source>Created the project</source>
<translation>创建了项目</translation>
</message>
<message>
<source>Assigned {batch}</source>
<translation>分配了“{batch}”</translation>
</message>
<message>
<source>Public voters</source>
<translation>公众投票人</translation>
</message>
<message>
<source>Wrote packs for {names}</source>
<translation>为 {names} 生成了任务包</translation>
</message>
<message>
<source>There is nothing to undo.</source>
<translation>没有可以撤销的操作。</translation>
</message>
<message>
<source>There is nothing to redo.</source>
<translation>没有可以重做的操作。</translation>
</message>
<message>
<source>Changed the calibration set</source>
<translation>修改了校准集</translation>
</message>
<message>
<source>Changed the gate</source>
<translation>修改了考核门槛</translation>
</message>
<message>
<source>Changed the hidden gold</source>
<translation>修改了隐藏金标准</translation>
</message>
<message>
<source>Made a spot check</source>
<translation>做了一次抽查</translation>
</message>
<message>
<source>Changed the names to mask</source>
<translation>修改了要遮蔽的名称</translation>
</message>
<message>
<source>Changed the phrases to mask</source>
<translation>修改了要遮蔽的套话</translation>
</message>
<message>
<source>Changed a system's entry in the arena</source>
<translation>修改了某个系统的竞技场信息</translation>
</message>
<message>
<source>Changed the arena policy</source>
<translation>修改了竞技场规则</translation>
</message>
<message>
<source>Changed a judge's template</source>
<translation>修改了模型评审的模板</translation>
</message>
<message>
<source>Changed the settings</source>
<translation>修改了设置</translation>
</message>
<message>
<source>Settled a conflict</source>
<translation>处理了一处冲突</translation>
</message>
<message>
<source>Changed the project</source>
<translation>修改了项目</translation>
</message>
<message>
<source>Took back “{what}”</source>
<translation>撤回“{what}”</translation>
</message>
<message>
<source>Brought back “{what}”</source>
<translation>恢复“{what}”</translation>
</message>
<message>
<source>{names} and {n} more</source>
<translation>{names} 等（另有 {n} 个）</translation>
</message>
<message>
<source>Undid {n} step</source>
<translation>撤销了 {n} 步操作</translation>
</message>
<message>
<source>Undid {n} steps</source>
<translation>撤销了 {n} 步操作</translation>
</message>
<message>
<source>Redid {n} step</source>
<translation>重做了 {n} 步操作</translation>
</message>
<message>
<source>Redid {n} steps</source>
<translation>重做了 {n} 步操作</translation>
</message>
<message>
<source>Imported {files} ({what})</source>
<translation>导入了 {files}（{what}）</translation>
</message>
<message>
<source>Cancelled {batch}</source>
<translation>取消了“{batch}”</translation>
</message>
<message>
<source>Assigned {batch} to {names}</source>
<translation>将“{batch}”分配给 {names}</translation>
</message>
<message>
<source>Ran the judge {name}</source>
<translation>运行了模型评审 {name}</translation>
</message>
<message>
<source>Asked a model</source>
<translation>向模型发出了请求</translation>
</message>
<message>
<source>Generated {n} answer of {system}</source>
<translation>生成了 {system} 的 {n} 个回答</translation>
</message>
<message>
<source>Generated {n} answers of {system}</source>
<translation>生成了 {system} 的 {n} 个回答</translation>
</message>
<message>
<source>Added {n} answer</source>
<translation>添加了 {n} 个回答</translation>
</message>
<message>
<source>Added {n} answers</source>
<translation>添加了 {n} 个回答</translation>
</message>
<message>
<source>Edited the answer of {system} to item {item}</source>
<translation>编辑了 {system} 对题目 {item} 的回答</translation>
</message>
<message>
<source>Edited item {item}</source>
<translation>编辑了题目 {item}</translation>
</message>
<message>
<source>{what} (wording only)</source>
<translation>{what}（仅改措辞）</translation>
</message>
<message>
<source>{n} answer of {system}</source>
<translation>{system} 的 {n} 个回答</translation>
</message>
<message>
<source>{n} answers of {system}</source>
<translation>{system} 的 {n} 个回答</translation>
</message>
<message>
<source>item {ids}</source>
<translation>题目 {ids}</translation>
</message>
<message>
<source>items {ids}</source>
<translation>题目 {ids}</translation>
</message>
<message>
<source>Decided {n} dispute</source>
<translation>裁定了 {n} 处分歧</translation>
</message>
<message>
<source>Decided {n} disputes</source>
<translation>裁定了 {n} 处分歧</translation>
</message>
<message>
<source>Decided a dispute on item {item}</source>
<translation>裁定了题目 {item} 上的分歧</translation>
</message>
<message>
<source>Took back a decision on item {item}</source>
<translation>撤回了对题目 {item} 的裁定</translation>
</message>
<message>
<source>Accepted {n} merged label</source>
<translation>采纳了 {n} 个合并后的标签</translation>
</message>
<message>
<source>Accepted {n} merged labels</source>
<translation>采纳了 {n} 个合并后的标签</translation>
</message>
<message>
<source>Sent {n} answer back to {names}</source>
<translation>将 {n} 个回答退回给 {names}</translation>
</message>
<message>
<source>Sent {n} answers back to {names}</source>
<translation>将 {n} 个回答退回给 {names}</translation>
</message>
<message>
<source>Left out the work of {names}</source>
<translation>排除了 {names} 的工作</translation>
</message>
<message>
<source>Restored the work of {names}</source>
<translation>恢复了 {names} 的工作</translation>
</message>
<message>
<source>Removed {names} from the team</source>
<translation>将 {names} 移出了团队</translation>
</message>
<message>
<source>Added {names} to the team</source>
<translation>将 {names} 加入了团队</translation>
</message>
<message>
<source>Changed the details of {names}</source>
<translation>修改了 {names} 的信息</translation>
</message>
<message>
<source>Decided on the trial of {names}</source>
<translation>对 {names} 的试标作出了决定</translation>
</message>
<message>
<source>Reassigned the work of {names}</source>
<translation>重新分配了 {names} 的工作</translation>
</message>
<message>
<source>No variation: every score is the same.</source>
<translation>分数没有差别：所有分数都相同。</translation>
</message>
<message>
<source>The two rankings cannot be correlated: that takes three systems with different scores.</source>
<translation>无法计算两个排名的相关性：需要三个得分不同的系统。</translation>
</message>
<message>
<source>The judge's ranking of the systems against people's: Spearman {spearman:.2f}, Kendall {kendall:.2f}.</source>
<translation>模型评审的系统排名与人工排名相比：Spearman {spearman:.2f}，Kendall {kendall:.2f}。</translation>
</message>
<message>
<source>It matches people on {matching:,} of {compared:,} labels ({share:.1%}).</source>
<translation>在 {compared:,} 个标签中，它有 {matching:,} 个与人工吻合（{share:.1%}）。</translation>
</message>
<message>
<source>Epsilon is a share from 0 to below 1, such as 0.15.</source>
<translation>ε 是从 0 到小于 1 的比例，例如 0.15。</translation>
</message>
<message>
<source>There is no work by a judge here. Run one, or import its scores marked as a judge's.</source>
<translation>这里没有模型评审的工作。请运行一个，或导入其分数并标明来自模型评审。</translation>
</message>
<message>
<source>No judge is named “{name}”. There are: {known}.</source>
<translation>没有名为“{name}”的模型评审。现有：{known}。</translation>
</message>
<message>
<source>People scored {labelled} answers. For intervals this narrow without {judge}, they would have had to score about {saved} more.</source>
<translation>人工评了 {labelled} 个回答。若没有 {judge}，要得到同样窄的区间，还需再评约 {saved} 个。</translation>
</message>
<message>
<source>These estimates need people's scores on items drawn at random, and this project has drawn none. Scores on any other share would bias them. Assign a random share of the items first.</source>
<translation>这些估计需要人工对随机抽取的题目评分，而本项目尚未抽取。采用其他方式选出的题目会带来偏差。请先随机分配一部分题目。</translation>
</message>
<message>
<source>These estimates need a first judge's ratings, not votes or a second judge's.</source>
<translation>这些估计需要第一评审的评分，不能用投票或第二评审的结果。</translation>
</message>
<message>
<source>{n} drawn answer has scores only from a hand-picked batch. Someone else must score it for the draw.</source>
<translation>{n} 个抽中的回答只有来自手动挑选批次的评分，需要由其他人为这次抽样评分。</translation>
</message>
<message>
<source>{n} drawn answers have scores only from a hand-picked batch. Someone else must score them for the draw.</source>
<translation>{n} 个抽中的回答只有来自手动挑选批次的评分，需要由其他人为这次抽样评分。</translation>
</message>
<message>
<source>Items have been added since the random share was drawn, so it no longer stands for all of them. Assign a new random share.</source>
<translation>随机抽样之后又添加了题目，原样本已不能代表全部题目。请重新分配随机样本。</translation>
</message>
<message>
<source>No item was answered by every system, so they cannot be compared.</source>
<translation>没有哪道题目是所有系统都回答过的，因此无法比较。</translation>
</message>
<message>
<source>{n} item that not every system answered is left out, so as to compare like with like.</source>
<translation>为了在相同题目上比较，未计入 {n} 道并非所有系统都回答过的题目。</translation>
</message>
<message>
<source>{n} items that not every system answered are left out, so as to compare like with like.</source>
<translation>为了在相同题目上比较，未计入 {n} 道并非所有系统都回答过的题目。</translation>
</message>
<message>
<source>A system needs the judge's scores, and people's on at least {least} drawn items and nine tenths of the draw. Short of that: {names}.</source>
<translation>每个系统都需要模型评审的分数，且人工至少评过 {least} 道抽中的题目并达到样本的九成。尚未满足的有：{names}。</translation>
</message>
<message>
<source>{n} drawn answer has no score from people yet.</source>
<translation>有 {n} 个抽中的回答还没有人工分数。</translation>
</message>
<message>
<source>{n} drawn answers have no score from people yet.</source>
<translation>有 {n} 个抽中的回答还没有人工分数。</translation>
</message>
<message>
<source>The judge has not scored {n} answer, which widens the intervals.</source>
<translation>模型评审还有 {n} 个回答未评，这会使区间变宽。</translation>
</message>
<message>
<source>The judge has not scored {n} answers, which widens the intervals.</source>
<translation>模型评审还有 {n} 个回答未评，这会使区间变宽。</translation>
</message>
<message>
<source>There are no questions to ask. Import some first.</source>
<translation>没有可供模型作答的题目。请先导入。</translation>
</message>
<message>
<source>Name the model, as the server knows it.</source>
<translation>请填写模型在服务器上的名称。</translation>
</message>
<message>
<source>“{name}” cannot be a system's name.</source>
<translation>“{name}”不能用作系统名称。</translation>
</message>
<message>
<source>The answers of {system} came from {model}. Give this system another name.</source>
<translation>{system} 的回答来自 {model}。请为此系统另取一个名称。</translation>
</message>
<message>
<source>The answers of {system} came with other extra parameters: {extra}. Give this system another name.</source>
<translation>{system} 已有的回答使用了其他附加参数：{extra}。请为此系统另取一个名称。</translation>
</message>
<message>
<source>Neither the judge nor people marked a place in the answers that they share.</source>
<translation>在双方共有的回答中，模型评审和人工都没有标出具体位置。</translation>
</message>
<message>
<source>The judge's marks cannot be checked yet. That needs answers in which a person marked every error.</source>
<translation>暂时无法核验模型评审的错误标记：需要有人在同样的回答中标出每一处错误。</translation>
</message>
<message>
<source>In all of its work: {counts}</source>
<translation>就其全部工作而言：{counts}</translation>
</message>
<message>
<source>Same words and type</source>
<translation>文字和类型都相同</translation>
</message>
<message>
<source>{n} request, about {sent} tokens sent and {received} received.</source>
<translation>{n} 个请求，约发送 {sent} 个词元、接收 {received} 个。</translation>
</message>
<message>
<source>{n} requests, about {sent} tokens sent and {received} received.</source>
<translation>{n} 个请求，约发送 {sent} 个词元、接收 {received} 个。</translation>
</message>
<message>
<source>Already done: {count}.</source>
<translation>已完成：{count}。</translation>
</message>
<message>
<source>{n} answer names its own system. Masking is off, so the judge will see that.</source>
<translation>有 {n} 个回答提到了自己的系统名称。遮蔽未开启，模型评审会看到。</translation>
</message>
<message>
<source>{n} answers name their own system. Masking is off, so the judge will see that.</source>
<translation>有 {n} 个回答提到了自己的系统名称。遮蔽未开启，模型评审会看到。</translation>
</message>
<message>
<source>There are no answers to judge. Import or generate some first.</source>
<translation>没有可评审的回答。请先导入或生成。</translation>
</message>
<message>
<source>A pairwise judge needs items with two answers or more.</source>
<translation>成对比较的模型评审需要至少有两个回答的题目。</translation>
</message>
<message>
<source>That makes over {most} pairs. Assign pairs to people, and judge those.</source>
<translation>这会产生超过 {most} 对回答。请先把回答对分配给人工，再评审这些回答对。</translation>
</message>
<message>
<source>[{n} image goes with it]</source>
<translation>［附 {n} 张图片］</translation>
</message>
<message>
<source>[{n} images go with it]</source>
<translation>［附 {n} 张图片］</translation>
</message>
<message>
<source>A second judge does the same kind of work as the first: ratings, or votes.</source>
<translation>第二评审须与第一评审做同类工作：评分或投票。</translation>
</message>
<message>
<source>Model: {model}
Settings: {settings}
Template: {template}
Tokens: {sent} sent, {received} received</source>
<translation>模型：{model}
设置：{settings}
模板：{template}
词元：发送 {sent}，接收 {received}</translation>
</message>
<message>
<source>Raw reply:</source>
<translation>原始回复：</translation>
</message>
<message>
<source>{name}: nothing is left to ask.</source>
<translation>{name}：没有需要请求的内容了。</translation>
</message>
<message>
<source>{name}: {done} of {wanted} done. Requests: {requests}. Tokens: {tokens}.</source>
<translation>{name}：已完成 {done} 个，共 {wanted} 个。请求 {requests} 次，词元 {tokens} 个。</translation>
</message>
<message>
<source>{n} failed. {cause}</source>
<translation>{n} 个失败。{cause}</translation>
</message>
<message>
<source>Run again to ask for what is missing or failed: {count}.</source>
<translation>再次运行即可请求缺失或失败的部分：{count} 个。</translation>
</message>
<message>
<source>The server rejects {name}, so the run went on without it.</source>
<translation>服务器不接受 {name}，因此运行时未使用该参数。</translation>
</message>
<message>
<source>The length limit was sent as max_completion_tokens, which is this server's name for it.</source>
<translation>长度上限已按此服务器的要求以 max_completion_tokens 发送。</translation>
</message>
<message>
<source>The server had no room for so many requests together, so the run went on with {count} at once.</source>
<translation>服务器容纳不下这么多并发请求，因此改为每次同时发送 {count} 个。</translation>
</message>
<message>
<source>{n} request was refused with the length limit, and answered without it.</source>
<translation>{n} 个请求带长度上限时被拒绝，去掉上限后得到了回复。</translation>
</message>
<message>
<source>{n} requests were refused with the length limit, and answered without it.</source>
<translation>{n} 个请求带长度上限时被拒绝，去掉上限后得到了回复。</translation>
</message>
<message>
<source>A yes-or-no judge needs a rubric of yes-or-no dimensions, such as image-description or image-event.</source>
<translation>是/否型模型评审需要由是/否维度组成的评分标准，如 image-description 或 image-event。</translation>
</message>
<message>
<source>A rule-calibrated judge needs a rubric scored from 1 to 10, such as alignbench.</source>
<translation>规则校准型模型评审需要 1 至 10 分的评分标准，如 alignbench。</translation>
</message>
<message>
<source>Errors are marked by a judge that scores single answers, not by a pairwise one.</source>
<translation>只有为单个回答打分的模型评审才能标记错误，成对比较的不能。</translation>
</message>
<message>
<source>A judge marks errors by the rubric's error types, and it has none. Add some to the rubric first.</source>
<translation>模型评审按评分标准中的错误类型标记错误，但该评分标准没有错误类型。请先添加。</translation>
</message>
<message>
<source>A prompt can hold up to {most} worked examples.</source>
<translation>一条提示词最多包含 {most} 个讲解样例。</translation>
</message>
<message>
<source>Study examples in the calibration set that this judge can be shown: {count}.</source>
<translation>校准集中可提供给此模型评审的学习样例：{count} 个。</translation>
</message>
<message>
<source>Reported apart</source>
<translation>单独报告</translation>
</message>
<message>
<source>Failed</source>
<translation>失败</translation>
</message>
<message>
<source>Tokens</source>
<translation>词元</translation>
</message>
<message>
<source>Counts</source>
<translation>计入</translation>
</message>
<message>
<source>{verdict} (the other order disagrees)</source>
<translation>{verdict}（另一种顺序的结论不同）</translation>
</message>
<message>
<source>Outcome</source>
<translation>结果</translation>
</message>
<message>
<source>Quotes dropped</source>
<translation>舍弃的引文</translation>
</message>
<message>
<source>Errors that the judge quoted in words that are not in the answer</source>
<translation>模型评审所引文字不在回答中的错误</translation>
</message>
<message>
<source>Judge's rate</source>
<translation>模型评审的平均标记数</translation>
</message>
<message>
<source>People's rate</source>
<translation>人工的平均标记数</translation>
</message>
<message>
<source>Overlap with people</source>
<translation>与人工的重合度</translation>
</message>
<message>
<source>Overlap among people</source>
<translation>人工之间的重合度</translation>
</message>
<message>
<source>Its interval</source>
<translation>其区间</translation>
</message>
<message>
<source>Scored by people</source>
<translation>人工已评</translation>
</message>
<message>
<source>Labels saved</source>
<translation>节省的标注</translation>
</message>
<message>
<source>This is a second pass, on answers picked because {first} failed on them or differed from people. Its figures hold for those answers only, and are the accuracy of neither judge.</source>
<translation>这是第二轮评审，所选回答都是 {first} 失败或与人工不一致的。其数据只适用于这些回答，不代表任何一个模型评审的准确率。</translation>
</message>
<message>
<source>People have labelled none of what this judge has, so it cannot be checked yet.</source>
<translation>此模型评审评过的内容都还没有人工标签，暂时无法核验。</translation>
</message>
<message>
<source>Too few labels to say whether this judge can stand in for a person. The test needs {people} people who have each labelled {least} answers or pairs that the judge and another person have labelled too.</source>
<translation>标签太少，无法判断此模型评审能否代替人工。该检验需要 {people} 人，每人至少标注过 {least} 个回答或回答对，且模型评审和另一人也标注过。</translation>
</message>
<message>
<source>This judge can stand in for a person. It holds its own against {won} of {people} people, and is at least as close to the others as a person is on {share} of the labels.</source>
<translation>此模型评审可以代替人工。在 {people} 人中，它与 {won} 人相比不落下风；在 {share} 的标签上，它与其他人的接近程度不亚于人工。</translation>
</message>
<message>
<source>This judge cannot stand in for a person on this evidence. It holds its own against {won} of {people} people, and needs half. It is at least as close to the others as a person is on {share} of the labels.</source>
<translation>根据现有证据，此模型评审不能代替人工。在 {people} 人中，它与 {won} 人相比不落下风，而通过需要达到半数。在 {share} 的标签上，它与其他人的接近程度不亚于人工。</translation>
</message>
<message>
<source>Favours side A.</source>
<translation>偏向 A 侧。</translation>
</message>
<message>
<source>Favours side B.</source>
<translation>偏向 B 侧。</translation>
</message>
<message>
<source>Longer answers win more.</source>
<translation>较长的回答胜得更多。</translation>
</message>
<message>
<source>Shorter answers win more.</source>
<translation>较短的回答胜得更多。</translation>
</message>
<message>
<source>No clear leaning.</source>
<translation>没有明显偏向。</translation>
</message>
<message>
<source>These marks are by model judges, not by people: {names}.</source>
<translation>这些错误标记来自模型评审，而非人工：{names}。</translation>
</message>
<message>
<source>This ranking is by model judges, not by people: {names}.</source>
<translation>此排名来自模型评审，而非人工：{names}。</translation>
</message>
<message>
<source>People and model judges are pooled, as you asked.</source>
<translation>已按您的要求合并人工与模型评审。</translation>
</message>
<message>
<source>Left out: {n} vote ({why}).</source>
<translation>未计入 {n} 票（{why}）。</translation>
</message>
<message>
<source>Left out: {n} votes ({why}).</source>
<translation>未计入 {n} 票（{why}）。</translation>
</message>
<message>
<source>Left out: {n} row of marks ({why}).</source>
<translation>未计入 {n} 行错误标记（{why}）。</translation>
</message>
<message>
<source>Left out: {n} rows of marks ({why}).</source>
<translation>未计入 {n} 行错误标记（{why}）。</translation>
</message>
<message>
<source>A leaderboard holds up to {most} systems, and this has {count}. Check which column names the system.</source>
<translation>排行榜最多容纳 {most} 个系统，这里有 {count} 个。请检查哪一列是系统名称。</translation>
</message>
<message>
<source>No mark has the type “{name}”. There are: {known}.</source>
<translation>没有类型为“{name}”的错误标记。现有：{known}。</translation>
</message>
<message>
<source>No marks count yet.</source>
<translation>还没有可计入的错误标记。</translation>
</message>
<message>
<source>{n} mark was optional. Optional marks give counts and examples, but no rates or penalties.</source>
<translation>有 {n} 处标记是可选的。可选标记提供次数和实例，但不用于计算比率和罚分。</translation>
</message>
<message>
<source>{n} marks were optional. Optional marks give counts and examples, but no rates or penalties.</source>
<translation>有 {n} 处标记是可选的。可选标记提供次数和实例，但不用于计算比率和罚分。</translation>
</message>
<message>
<source>A ranking by errors needs marks that were imported, or made under a rubric that asks for every error.</source>
<translation>按错误排名需要导入的标记，或在要求标出每一处错误的评分标准下所做的标记。</translation>
</message>
<message>
<source>The rubric gives no penalty for the severity {names}.</source>
<translation>评分标准没有规定这些严重程度的罚分：{names}。</translation>
</message>
<message>
<source>Give a rubric</source>
<translation>指定评分标准</translation>
</message>
<message>
<source>A mark with no severity</source>
<translation>未注明严重程度的标记</translation>
</message>
<message>
<source>The mean penalty of an answer. Lower is better.</source>
<translation>每个回答的平均罚分，越低越好。</translation>
</message>
<message>
<source>Weights: {weights}.</source>
<translation>权重：{weights}。</translation>
</message>
<message>
<source>{n} repeated score counts in full.</source>
<translation>{n} 个重复分数全部计入。</translation>
</message>
<message>
<source>{n} repeated scores count in full.</source>
<translation>{n} 个重复分数全部计入。</translation>
</message>
<message>
<source>{n} repeated score is averaged with the same rater's first.</source>
<translation>{n} 个重复分数已与同一评分人的首次分数取平均。</translation>
</message>
<message>
<source>{n} repeated scores are averaged with the same rater's first.</source>
<translation>{n} 个重复分数已与同一评分人的首次分数取平均。</translation>
</message>
<message>
<source>Scores are adjusted for each annotator's severity, measured on the answers that they share.</source>
<translation>分数已按各标注员的宽严度校正，宽严度根据重叠的回答测得。</translation>
</message>
<message>
<source>No two annotators scored the same answer, so nothing could be adjusted for severity.</source>
<translation>没有两名标注员评过同一个回答，因此无法校正宽严度。</translation>
</message>
<message>
<source>{n} adjudicated or gold score stands in place of the annotators' own.</source>
<translation>{n} 个裁定分数或金标准分数取代了标注员自己的分数。</translation>
</message>
<message>
<source>{n} adjudicated or gold scores stand in place of the annotators' own.</source>
<translation>{n} 个裁定分数或金标准分数取代了标注员自己的分数。</translation>
</message>
<message>
<source>There are no ratings of named systems to rank by.</source>
<translation>没有可用于排名的、标明系统的评分。</translation>
</message>
<message>
<source>The AlignBench total needs reasoning and language categories. Only one kind is here.</source>
<translation>AlignBench 总分需要推理和语言两大类的题目，这里只有其中一类。</translation>
</message>
<message>
<source>A score that rests on a single item, or on a single shared one, has no interval.</source>
<translation>只依据一道题目（或一道共有题目）得出的分数没有区间。</translation>
</message>
<message>
<source>No dimension that has scores counts toward the total. Give one a weight in the rubric.</source>
<translation>已有分数的维度都不计入总分。请在评分标准中为其中一个设置权重。</translation>
</message>
<message>
<source>{name} is not in the total, because it has no scores, or too few, for {systems}.</source>
<translation>“{name}”未计入总分，因为 {systems} 在该维度上没有分数或分数太少。</translation>
</message>
<message>
<source>{name} is not in the total, because the systems have it on different items.</source>
<translation>“{name}”未计入总分，因为各系统在该维度上被评的题目互不相同。</translation>
</message>
<message>
<source>These are plain means, and not every system was scored on all {items} items (the fewest: {fewest}). One that met easier items looks better than it is.</source>
<translation>这里是简单平均，而并非每个系统都在全部 {items} 道题目上有评分（最少的为 {fewest} 道）。遇到较容易题目的系统会显得比实际更好。</translation>
</message>
<message>
<source>Not every system was scored on all {items} items (the fewest: {fewest}), so the scores allow for how hard each one's items were.</source>
<translation>并非每个系统都在全部 {items} 道题目上有评分（最少的为 {fewest} 道），因此分数已按各自题目的难度校正。</translation>
</message>
<message>
<source>Lower is better on {names}, which the total allows for.</source>
<translation>“{names}”越低越好，总分已据此换算。</translation>
</message>
<message>
<source>Yes, or 1, counts as better on {names}.</source>
<translation>在“{names}”上，“是”（即 1）算作更好。</translation>
</message>
<message>
<source>The rubric leaves {names} out of the total.</source>
<translation>按评分标准，“{names}”不计入总分。</translation>
</message>
<message>
<source>Every dimension is put on a scale of {scale}, so that none weighs more.</source>
<translation>各维度均已换算到 {scale} 的量表，不会因量表较宽而占更大比重。</translation>
</message>
<message>
<source>Without a rubric, the scales are taken to be: {scales}.</source>
<translation>没有评分标准，因此假定各量表为：{scales}。</translation>
</message>
<message>
<source>{n} repeated vote is averaged with the same voter's first.</source>
<translation>{n} 张重复票已与同一投票人的首票取平均。</translation>
</message>
<message>
<source>{n} repeated votes are averaged with the same voter's first.</source>
<translation>{n} 张重复票已与同一投票人的首票取平均。</translation>
</message>
<message>
<source>{n} adjudicated or gold verdict stands in place of the voters' own.</source>
<translation>{n} 个裁定结论或金标准结论取代了投票人自己的结论。</translation>
</message>
<message>
<source>{n} adjudicated or gold verdicts stand in place of the voters' own.</source>
<translation>{n} 个裁定结论或金标准结论取代了投票人自己的结论。</translation>
</message>
<message>
<source>Left out: {n} vote between a system and itself.</source>
<translation>未计入 {n} 张系统与自身比较的票。</translation>
</message>
<message>
<source>Left out: {n} votes between a system and itself.</source>
<translation>未计入 {n} 张系统与自身比较的票。</translation>
</message>
<message>
<source>There are no votes to rank by.</source>
<translation>没有可用于排名的投票。</translation>
</message>
<message>
<source>The votes cover too few items to cluster by, so the intervals hold for these items only.</source>
<translation>投票涉及的题目太少，无法按题目聚类，因此区间只适用于这些题目。</translation>
</message>
<message>
<source>“{verdict}” is not a verdict. Use: {known}.</source>
<translation>“{verdict}”不是有效的结论。可用：{known}。</translation>
</message>
<message>
<source>Elo depends on the order of the votes. Its intervals show what other orders would give.</source>
<translation>Elo 取决于投票的顺序。其区间表示其他顺序下会得到的结果。</translation>
</message>
<message>
<source>Style control needs the answers' texts, or the columns length_a and length_b.</source>
<translation>风格控制需要回答的文本，或 length_a 和 length_b 两列。</translation>
</message>
<message>
<source>Style features held equal: {features}.</source>
<translation>已排除影响的风格特征：{features}。</translation>
</message>
<message>
<source>{n} vote has answers of unknown style, taken as alike.</source>
<translation>有 {n} 票的回答风格未知，按相同处理。</translation>
</message>
<message>
<source>{n} votes have answers of unknown style, taken as alike.</source>
<translation>有 {n} 票的回答风格未知，按相同处理。</translation>
</message>
<message>
<source>{name}: itemized</source>
<translation>{name}：分项评分</translation>
</message>
<message>
<source>{name}: pairwise</source>
<translation>{name}：成对比较</translation>
</message>
<message>
<source>There are no ratings or votes to compare.</source>
<translation>没有可比较的评分或投票。</translation>
</message>
<message>
<source>“{name}” is not a sampler. Use: {known}.</source>
<translation>“{name}”不是抽样方式。可用：{known}。</translation>
</message>
<message>
<source>Ask for at least one pair.</source>
<translation>请至少抽取一对。</translation>
</message>
<message>
<source>Pairs need answers from at least two public systems.</source>
<translation>成对比较至少需要两个公开系统的回答。</translation>
</message>
<message>
<source>No new pair is left: two public systems must have answered an item, and not yet have met on it.</source>
<translation>没有新的回答对了：须有两个公开系统回答了同一道题目，且尚未在该题上对比过。</translation>
</message>
<message>
<source>No crowd vote belongs to a batch named “{name}”.</source>
<translation>没有众包投票属于名为“{name}”的批次。</translation>
</message>
<message>
<source>No rate is set, so every figure is zero.</source>
<translation>尚未设定单价，因此所有金额都为零。</translation>
</message>
<message>
<source>The reward rule has changed since the first crowd pack. This sheet uses the present rule.</source>
<translation>生成第一个众包任务包之后，报酬规则有过更改。此表采用现行规则。</translation>
</message>
<message>
<source>Only {compared} could be compared with other voters', too few for a deduction.</source>
<translation>只有 {compared} 票可与其他投票人比较，数量太少，不作扣减。</translation>
</message>
<message>
<source>{agreed} of {compared} agree with the others ({share:.1%}), so nothing is deducted.</source>
<translation>{compared} 票中有 {agreed} 票与他人一致（{share:.1%}），不作扣减。</translation>
</message>
<message>
<source>{agreed} of {compared} agree with the others ({share:.1%}), under the {needed:.1%} asked for. The deduction is {most:.1%} × (1 − {share:.1%} ÷ {needed:.1%}) = {lost:.1%}, or {deducted}.</source>
<translation>{compared} 票中有 {agreed} 票与他人一致（{share:.1%}），低于要求的 {needed:.1%}。扣减比例为 {most:.1%} × (1 − {share:.1%} ÷ {needed:.1%}) = {lost:.1%}，即 {deducted}。</translation>
</message>
<message>
<source>Votes: {votes} × {rate:g} = {gross}.</source>
<translation>票数：{votes} × {rate:g} = {gross}。</translation>
</message>
<message>
<source>These votes are paid by the rule, though they do not count toward the ranking.</source>
<translation>这些投票虽不计入排名，仍按规则付酬。</translation>
</message>
<message>
<source>{file}: the name must end in .html.</source>
<translation>{file}：文件名必须以 .html 结尾。</translation>
</message>
<message>
<source>No provider is named “{name}”. There are: {known}.</source>
<translation>没有名为“{name}”的提供方。现有：{known}。</translation>
</message>
<message>
<source>There are no votes between released systems to share.</source>
<translation>没有可分享的已发布系统之间的投票。</translation>
</message>
<message>
<source>Scrubbed: {counts}.</source>
<translation>已脱敏：{counts}。</translation>
</message>
<message>
<source>{n} vote on an unreleased system is withheld.</source>
<translation>有 {n} 票涉及未发布的系统，未予公开。</translation>
</message>
<message>
<source>{n} votes on unreleased systems are withheld.</source>
<translation>有 {n} 票涉及未发布的系统，未予公开。</translation>
</message>
<message>
<source>Private report for {provider}</source>
<translation>{provider} 专属报告</translation>
</message>
<message>
<source>For this provider only. It shows where its systems would stand among the listed ones, so scores and ranks can differ from the published leaderboard.</source>
<translation>仅供该提供方使用。报告显示其系统在上榜系统中所处的位置，因此得分和名次可能与公布的排行榜不同。</translation>
</message>
<message>
<source>Rank range</source>
<translation>名次范围</translation>
</message>
<message>
<source>No votes yet</source>
<translation>还没有投票</translation>
</message>
<message>
<source>The arena policy keeps {n} system off this leaderboard.</source>
<translation>按竞技场规则，有 {n} 个系统未列入此排行榜。</translation>
</message>
<message>
<source>The arena policy keeps {n} systems off this leaderboard.</source>
<translation>按竞技场规则，有 {n} 个系统未列入此排行榜。</translation>
</message>
<message>
<source>“{name}” is not a method. Use: {known}.</source>
<translation>“{name}”不是有效的方法。可用：{known}。</translation>
</message>
<message>
<source>“{name}” is not a kind of voter. Use: {known}.</source>
<translation>“{name}”不是有效的投票人类型。可用：{known}。</translation>
</message>
<message>
<source>Style control, reweighting and bootstrap intervals are options of Bradley–Terry.</source>
<translation>风格控制、重新加权和自助法区间是 Bradley–Terry 的选项。</translation>
</message>
<message>
<source>Totals, plain means and the severity adjustment are options of mean scores.</source>
<translation>总分算法、简单平均和宽严度校正只适用于按平均分排名。</translation>
</message>
<message>
<source>The systems form {count} groups that share no scored item, so the groups cannot be compared. Each is ranked on its own. Have some items scored for all of them.</source>
<translation>这些系统分成了 {count} 个组，各组之间没有共同评过的题目，无法比较，因此分别排名。请让所有系统都在一些相同的题目上得到评分。</translation>
</message>
<message>
<source>The systems form {count} groups that never met, so the groups cannot be compared. Each is ranked on its own. Collect votes between them.</source>
<translation>这些系统分成了 {count} 个从未对比过的组，各组之间无法比较，因此分别排名。请收集各组之间的投票。</translation>
</message>
<message>
<source>Unbeaten or winless against the rest: {names}. One imagined tie keeps such a rating finite, and its interval is wide.</source>
<translation>对其余系统全胜或全负：{names}。加入一场假想的平局使其等级分保持有限，其区间较宽。</translation>
</message>
<message>
<source>Preliminary, resting on votes from before release: {names}.</source>
<translation>初步结果，依据的是发布前的投票：{names}。</translation>
</message>
<message>
<source>Votes reordered</source>
<translation>打乱投票顺序</translation>
</message>
<message>
<source>A few votes flipped</source>
<translation>翻转少量投票</translation>
</message>
<message>
<source>Elo never settles. In a simulation of two systems and voters who are right {accuracy:.0%} of the time, a rating's variance stays at {variance:,.0f} (a standard deviation of {spread:.0f} points) however many votes come in.</source>
<translation>Elo 永远不会稳定。在两个系统、投票人正确率为 {accuracy:.0%} 的模拟中，无论票数多少，等级分的方差始终约为 {variance:,.0f}（标准差 {spread:.0f} 分）。</translation>
</message>
<message>
<source>Flip at least one vote, and give an accuracy from 0.5 to 1.</source>
<translation>请至少翻转一票，并给出 0.5 至 1 之间的准确率。</translation>
</message>
<message>
<source>Group</source>
<translation>组</translation>
</message>
<message>
<source>The best and the worst rank that the data leave open.</source>
<translation>根据现有数据，可能的最好和最差名次。</translation>
</message>
<message>
<source>Ahead of next</source>
<translation>领先下一名</translation>
</message>
<message>
<source>Too close</source>
<translation>难分高下</translation>
</message>
<message>
<source>By the interval of their difference. Two can be apart while their own intervals overlap.</source>
<translation>依据两者之差的置信区间。即使各自的区间有重叠，两者也可能确有差别。</translation>
</message>
<message>
<source>The best system's mean less the worst one's.</source>
<translation>最好的系统与最差的系统平均分之差。</translation>
</message>
<message>
<source>Pairs apart</source>
<translation>可区分的系统对</translation>
</message>
<message>
<source>The share of pairs of systems that this dimension alone tells apart.</source>
<translation>仅凭此维度就能区分的系统对所占比例。</translation>
</message>
<message>
<source>Variance</source>
<translation>方差</translation>
</message>
<message>
<source>The share of the scores' variance that lies between systems.</source>
<translation>分数的方差中来自系统之间的比例。</translation>
</message>
<message>
<source>Places moved</source>
<translation>名次变动</translation>
</message>
<message>
<source>On average, over systems and trials.</source>
<translation>所有系统和各次试验的平均值。</translation>
</message>
<message>
<source>Most places moved</source>
<translation>最大名次变动</translation>
</message>
<message>
<source>Another leader</source>
<translation>榜首易主</translation>
</message>
<message>
<source>The share of trials.</source>
<translation>占试验次数的比例。</translation>
</message>
<message>
<source>Voters</source>
<translation>投票人</translation>
</message>
<message>
<source>Side A wins</source>
<translation>A 侧获胜</translation>
</message>
<message>
<source>Longer answer wins</source>
<translation>较长回答获胜</translation>
</message>
<message>
<source>Finding</source>
<translation>发现</translation>
</message>
<message>
<source>Labels that equal the gold or adjudicated one.</source>
<translation>与金标准或裁定结果相同的标签。</translation>
</message>
<message>
<source>With the other raters of the same kind.</source>
<translation>与同类的其他评分人相比。</translation>
</message>
<message>
<source>On repeats, or in the other order.</source>
<translation>在复测中，或在另一种顺序下。</translation>
</message>
<message>
<source>The AlignBench total needs scores on a dimension named “overall”.</source>
<translation>AlignBench 总分需要名为“overall”的维度上的分数。</translation>
</message>
<message>
<source>All people</source>
<translation>人工</translation>
</message>
<message>
<source>People: {kind}</source>
<translation>人工：{kind}</translation>
</message>
<message>
<source>Judge: {name}</source>
<translation>模型评审：{name}</translation>
</message>
<message>
<source>All judges, pooled</source>
<translation>所有模型评审合并</translation>
</message>
<message>
<source>People and judges, pooled</source>
<translation>人工与模型评审合并</translation>
</message>
<message>
<source>Accept or refuse the work that came without a valid code for {names}.</source>
<translation>以 {names} 的名义回传的内容没有有效口令，请接受或拒绝。</translation>
</message>
<message>
<source>Review {n} calibration example: the rubric has changed.</source>
<translation>评分标准已更改，请复核 {n} 个校准样例。</translation>
</message>
<message>
<source>Review {n} calibration examples: the rubric has changed.</source>
<translation>评分标准已更改，请复核 {n} 个校准样例。</translation>
</message>
<message>
<source>Score {n} hidden gold answer again: the rubric has changed.</source>
<translation>评分标准已更改，请重新为 {n} 个隐藏金标准回答评分。</translation>
</message>
<message>
<source>Score {n} hidden gold answers again: the rubric has changed.</source>
<translation>评分标准已更改，请重新为 {n} 个隐藏金标准回答评分。</translation>
</message>
<message>
<source>Settle {n} conflict between two copies.</source>
<translation>处理副本之间的 {n} 处冲突。</translation>
</message>
<message>
<source>Settle {n} conflicts between copies.</source>
<translation>处理副本之间的 {n} 处冲突。</translation>
</message>
<message>
<source>{name} has run out of attempts. Grant another, pass them, or remove them.</source>
<translation>{name} 的机会已用完。请再给一次机会、准予通过，或将其移出团队。</translation>
</message>
<message>
<source>Send back {n} rating or vote that was given on an earlier text.</source>
<translation>退回 {n} 个针对旧文本的评分或投票。</translation>
</message>
<message>
<source>Send back {n} ratings or votes that were given on an earlier text.</source>
<translation>退回 {n} 个针对旧文本的评分或投票。</translation>
</message>
<message>
<source>Send back {n} rating that lacks a score under the present rubric.</source>
<translation>退回 {n} 条在现行评分标准下缺少分数的评分。</translation>
</message>
<message>
<source>Send back {n} ratings that lack a score under the present rubric.</source>
<translation>退回 {n} 条在现行评分标准下缺少分数的评分。</translation>
</message>
<message>
<source>Import the answers to be judged.</source>
<translation>导入要评判的回答。</translation>
</message>
<message>
<source>Name your annotators and start a pilot.</source>
<translation>填写标注员姓名，开始试点。</translation>
</message>
<message>
<source>Name your annotators and assign the answers.</source>
<translation>填写标注员姓名，分配回答。</translation>
</message>
<message>
<source>Write {n} new pack and send it out.</source>
<translation>生成 {n} 个新任务包并发出。</translation>
</message>
<message>
<source>Write {n} new packs and send them out.</source>
<translation>生成 {n} 个新任务包并发出。</translation>
</message>
<message>
<source>Settle {n} disputed answer.</source>
<translation>裁定 {n} 个有分歧的回答。</translation>
</message>
<message>
<source>Settle {n} disputed answers.</source>
<translation>裁定 {n} 个有分歧的回答。</translation>
</message>
<message>
<source>Merge returns as they arrive.</source>
<translation>回传文件到达后及时合并。</translation>
</message>
<message>
<source>Export the merged labels and the report.</source>
<translation>导出合并后的标签和报告。</translation>
</message>
<message>
<source>Assign answers to annotators.</source>
<translation>把回答分配给标注员。</translation>
</message>
<message>
<source>Score spot checks: {n} person's work has had too few checks.</source>
<translation>请进行抽查：{n} 人的工作被检查的次数太少。</translation>
</message>
<message>
<source>Score spot checks: {n} people's work has had too few checks.</source>
<translation>请进行抽查：{n} 人的工作被检查的次数太少。</translation>
</message>
<message>
<source>Merge the pilot's returns. Still to finish: {names}.</source>
<translation>合并试点的回传文件。尚未完成：{names}。</translation>
</message>
<message>
<source>Release production.</source>
<translation>请发布正式标注。</translation>
</message>
<message>
<source>Walk the team through the most disputed answers.</source>
<translation>带领团队逐一讨论分歧最大的回答。</translation>
</message>
<message>
<source>Run another pilot, or release production with a reason.</source>
<translation>再做一次试点，或给出理由后发布正式标注。</translation>
</message>
<message>
<source>Reassign {n} answer that was skipped or has lost an annotator.</source>
<translation>重新分配 {n} 个被跳过或缺少标注员的回答。</translation>
</message>
<message>
<source>Reassign {n} answers that were skipped or have lost an annotator.</source>
<translation>重新分配 {n} 个被跳过或缺少标注员的回答。</translation>
</message>
<message>
<source>Assign {n} answer that no one has.</source>
<translation>分配 {n} 个还没有人负责的回答。</translation>
</message>
<message>
<source>Assign {n} answers that no one has.</source>
<translation>分配 {n} 个还没有人负责的回答。</translation>
</message>
<message>
<source>Sampler</source>
<translation>抽样方式</translation>
</message>
<message>
<source>Votes needed to be listed</source>
<translation>上榜所需票数</translation>
</message>
<message>
<source>Fresh votes that end a preliminary mark</source>
<translation>摘除“初步结果”所需的新票数</translation>
</message>
<message>
<source>The project has no system named “{name}”.</source>
<translation>项目中没有名为“{name}”的系统。</translation>
</message>
<message>
<source>“{alias}” is already a system's name or alias. Choose another.</source>
<translation>“{alias}”已是某个系统的名称或别名。请另选一个。</translation>
</message>
<message>
<source>A change of method needs a reason for the log.</source>
<translation>变更方法需要给出理由，以便记录。</translation>
</message>
<message>
<source>“{text}” is not a date. Write it like 2026-01-31.</source>
<translation>“{text}”不是日期。请写成 2026-01-31 的形式。</translation>
</message>
<message>
<source>Calibration example {number} does not fit the rubric: {fault}.</source>
<translation>校准样例 {number} 不符合评分标准：{fault}。</translation>
</message>
<message>
<source>{file} is the project itself. Choose another name.</source>
<translation>{file} 就是项目文件本身。请换一个名称。</translation>
</message>
<message>
<source>{n} response is about an answer that this project lacks. It counts once that answer is imported.</source>
<translation>有 {n} 条作答涉及本项目中没有的回答。导入这些回答后即可计入。</translation>
</message>
<message>
<source>{n} responses are about answers that this project lacks. They count once those are imported.</source>
<translation>有 {n} 条作答涉及本项目中没有的回答。导入这些回答后即可计入。</translation>
</message>
<message>
<source>That cannot be saved: {fault}.</source>
<translation>无法保存：{fault}。</translation>
</message>
<message>
<source>This project is on a network drive, where a lost connection can damage it. Move it to this computer, and share only packs and returns.</source>
<translation>此项目位于网络驱动器上，连接中断可能使其损坏。请把它移到本机，只共享任务包和回传文件。</translation>
</message>
<message>
<source>This project is inside the synced folder “{folder}”, where the sync program can damage it. Move it out, and share only packs and returns.</source>
<translation>此项目位于同步文件夹“{folder}”中，同步软件可能使其损坏。请把它移出，只共享任务包和回传文件。</translation>
</message>
<message>
<source>Is “{typed}” the same person as “{known}”, who is already in the project?</source>
<translation>“{typed}”与项目中已有的“{known}”是同一个人吗？</translation>
</message>
<message>
<source>The same person</source>
<translation>是同一个人</translation>
</message>
<message>
<source>Another person</source>
<translation>是另一个人</translation>
</message>
<message>
<source>No one in this project is called “{name}”.</source>
<translation>本项目中没有名为“{name}”的人。</translation>
</message>
<message>
<source>A project has at most {most} named annotators.</source>
<translation>一个项目最多有 {most} 名实名标注员。</translation>
</message>
<message>
<source>No item has the category “{name}”. There are: {known}.</source>
<translation>没有题目属于类别“{name}”。现有：{known}。</translation>
</message>
<message>
<source>“{name}” cannot be a name: use 1 to {most} printable characters.</source>
<translation>“{name}”不能用作姓名：请使用 1 至 {most} 个可见字符。</translation>
</message>
<message>
<source>“{name}” has the form of a public voter's pseudonym. Choose another.</source>
<translation>“{name}”与公众投票人化名的格式相同。请另选一个。</translation>
</message>
<message>
<source>Give a reason. It is kept with the decision.</source>
<translation>请给出理由。它将与该决定一同保存。</translation>
</message>
<message>
<source>{name} has no trial to take for this kind of work.</source>
<translation>{name} 做这类任务无需试标。</translation>
</message>
<message>
<source>The rubric has no dimension “{name}”. It has: {keys}.</source>
<translation>评分标准中没有维度“{name}”。现有：{keys}。</translation>
</message>
<message>
<source>{folder} holds {file}, which needs no code and is the key to sealed packs. Choose a folder apart from it, or move it out.</source>
<translation>{folder} 里有 {file}。它不需要口令就能打开，而且能解开加密的任务包。请另选一个文件夹，或把它移走。</translation>
</message>
<message>
<source>The folder {folder} cannot be read ({cause}), so returns in it are not merged.</source>
<translation>无法读取文件夹 {folder}（{cause}），其中的回传文件没有合并。</translation>
</message>
<message>
<source>{folder} has more than {most} subfolders, and the rest were not read.</source>
<translation>{folder} 的子文件夹超过 {most} 个，其余的没有读取。</translation>
</message>
<message>
<source>The name of {folder} is in another encoding. Rename the folder.</source>
<translation>{folder} 的名称使用了其他编码。请重命名该文件夹。</translation>
</message>
<message>
<source>The shared folder {folder} cannot be reached.</source>
<translation>无法访问共享文件夹 {folder}。</translation>
</message>
<message>
<source>Earlier scores and gold on {names} stop counting: {n} score so far.</source>
<translation>“{names}”上已有的分数和金标准将不再计入：目前有 {n} 个分数。</translation>
</message>
<message>
<source>Earlier scores and gold on {names} stop counting: {n} scores so far.</source>
<translation>“{names}”上已有的分数和金标准将不再计入：目前有 {n} 个分数。</translation>
</message>
<message>
<source>Every score and all gold keep counting.</source>
<translation>所有分数和金标准继续计入。</translation>
</message>
<message>
<source>The answers scored so far have no score on {names}.</source>
<translation>已评过的回答没有“{names}”的分数。</translation>
</message>
<message>
<source>You can send them back for it.</source>
<translation>可以把它们退回补评。</translation>
</message>
<message>
<source>{n} rating was given under an earlier meaning of {names}, so that score no longer counts.</source>
<translation>有 {n} 条评分是按“{names}”的旧含义给出的，这些分数不再计入。</translation>
</message>
<message>
<source>{n} ratings were given under an earlier meaning of {names}, so those scores no longer count.</source>
<translation>有 {n} 条评分是按“{names}”的旧含义给出的，这些分数不再计入。</translation>
</message>
<message>
<source>{n} rating has no score on {names}, which was not asked at the time.</source>
<translation>有 {n} 条评分缺少“{names}”的分数，因为当时还不要求评这一项。</translation>
</message>
<message>
<source>{n} ratings have no score on {names}, which was not asked at the time.</source>
<translation>有 {n} 条评分缺少“{names}”的分数，因为当时还不要求评这一项。</translation>
</message>
<message>
<source>All other scores still count.</source>
<translation>其余分数仍然全部计入。</translation>
</message>
<message>
<source>Scores compared</source>
<translation>已比较的分数</translation>
</message>
<message>
<source>The share of their scores and verdicts on the checks that match yours.</source>
<translation>在检查中，此人的分数和结论与您吻合的比例。</translation>
</message>
<message>
<source>Too few checks</source>
<translation>检查不足</translation>
</message>
<message>
<source>Checked</source>
<translation>已检查</translation>
</message>
<message>
<source>Run another pilot, or give a reason for releasing production anyway.</source>
<translation>请再做一次试点，或给出仍要发布正式标注的理由。</translation>
</message>
<message>
<source>Give a reason</source>
<translation>填写理由</translation>
</message>
<message>
<source>Ask about answers and about pairs separately.</source>
<translation>请对回答和回答对分别征求意见。</translation>
</message>
<message>
<source>One more opinion</source>
<translation>追加意见</translation>
</message>
<message>
<source>No one can be asked about an answer that has no text, or whose item is dropped.</source>
<translation>没有文本的回答，或所属题目已弃用的回答，无法再请人评分。</translation>
</message>
<message>
<source>{name} is a crowd voter, and takes no ratings or pilots.</source>
<translation>{name} 是众包投票人，不参加评分或试点。</translation>
</message>
<message>
<source>An overlap of {overlap} needs as many people, and there are {n}.</source>
<translation>重叠人数为 {overlap} 时需要同样多的人，而现在只有 {n} 人。</translation>
</message>
<message>
<source>None of these can be assigned: they are decided, hidden gold, removed or lack text.</source>
<translation>这些都无法分配：它们已裁定、是隐藏金标准、已移除或没有文本。</translation>
</message>
<message>
<source>{n} of those chosen is left out: it is decided, hidden gold, removed or lacks text.</source>
<translation>所选回答中有 {n} 个未分配：它们已裁定、是隐藏金标准、已移除或没有文本。</translation>
</message>
<message>
<source>{n} of those chosen are left out: they are decided, hidden gold, removed or lack text.</source>
<translation>所选回答中有 {n} 个未分配：它们已裁定、是隐藏金标准、已移除或没有文本。</translation>
</message>
<message>
<source>None of these people can take it: they have it already, are left out, or have other categories.</source>
<translation>这些人都无法承担：他们已有这些任务、已被排除，或被限定在其他类别。</translation>
</message>
<message>
<source>Every answer already has enough people. Raise the overlap, or share out the unfinished work instead.</source>
<translation>每个回答都已有足够的人。请提高重叠人数，或改为分摊未完成的任务。</translation>
</message>
<message>
<source>{n} answer or pair has fewer people than wanted, because too few may take it.</source>
<translation>有 {n} 个回答或回答对的人数不足，因为能承担的人太少。</translation>
</message>
<message>
<source>{n} answers or pairs have fewer people than wanted, because too few may take them.</source>
<translation>有 {n} 个回答或回答对的人数不足，因为能承担的人太少。</translation>
</message>
<message>
<source>No answer is left for a pilot with these people.</source>
<translation>没有可供这些人试点的回答了。</translation>
</message>
<message>
<source>A share is above 0 and at most 1.</source>
<translation>比例须大于 0 且不超过 1。</translation>
</message>
<message>
<source>An overlap or a count is at least 1.</source>
<translation>重叠人数和数量至少为 1。</translation>
</message>
<message>
<source>Crowd and public voters compare pairs, and take no part in pilots.</source>
<translation>众包和公众投票人只做成对比较，不参加试点。</translation>
</message>
<message>
<source>An open pack names no one, so leave the names out.</source>
<translation>公开任务包不指定任何人，请不要填写姓名。</translation>
</message>
<message>
<source>A random share is drawn from all items, for production ratings.</source>
<translation>随机样本须从所有题目中抽取，且只用于正式评分。</translation>
</message>
<message>
<source>Pairs are drawn from all categories and active systems. Limit people to categories instead.</source>
<translation>回答对从所有类别和在用的系统中抽取。请改为限定人员的类别。</translation>
</message>
<message>
<source>A hand-picked batch is a production batch of chosen answers.</source>
<translation>手动挑选的批次只能是由所选回答组成的正式标注批次。</translation>
</message>
<message>
<source>A count applies to a pilot or to pairs. For fewer answers, take a random share.</source>
<translation>数量只适用于试点或回答对。要减少回答，请随机抽取一部分。</translation>
</message>
<message>
<source>Public votes</source>
<translation>公众投票</translation>
</message>
<message>
<source>Picked</source>
<translation>手动挑选</translation>
</message>
<message>
<source>A batch is already called “{name}”.</source>
<translation>已有名为“{name}”的批次。</translation>
</message>
<message>
<source>Some annotators share no answer in this batch, so they cannot be compared with each other.</source>
<translation>有些标注员在此批次中没有重叠的回答，无法相互比较。</translation>
</message>
<message>
<source>Ending</source>
<translation>结尾</translation>
</message>
<message>
<source>Whole answer</source>
<translation>整个回答</translation>
</message>
<message>
<source>Where</source>
<translation>位置</translation>
</message>
<message>
<source>Phrase</source>
<translation>用语</translation>
</message>
<message>
<source>As in</source>
<translation>原文示例</translation>
</message>
<message>
<source>Its answers</source>
<translation>占其回答</translation>
</message>
<message>
<source>The share that have the phrase.</source>
<translation>含有该用语的回答所占比例。</translation>
</message>
<message>
<source>Others' answers</source>
<translation>其他系统的回答</translation>
</message>
<message>
<source>How many have the phrase too.</source>
<translation>同样含有该用语的回答数。</translation>
</message>
<message>
<source>{n} opening or ending is nearly unique to one system: “{phrase}”. Annotators may learn to recognize it.</source>
<translation>有 {n} 种开头或结尾几乎只属于某个系统，例如“{phrase}”。标注员可能凭此认出系统。</translation>
</message>
<message>
<source>{n} openings and endings are nearly unique to one system, such as “{phrase}”. Annotators may learn to recognize them.</source>
<translation>有 {n} 种开头或结尾几乎只属于某个系统，例如“{phrase}”。标注员可能凭此认出系统。</translation>
</message>
<message>
<source>“{phrase}” is not among the hidden phrases.</source>
<translation>“{phrase}”不在已隐藏的套话中。</translation>
</message>
<message>
<source>At most {most} phrases of up to {length} characters can be hidden.</source>
<translation>最多可隐藏 {most} 条套话，每条不超过 {length} 个字符。</translation>
</message>
<message>
<source>Hello {name}, here is your code for Annotator:

{code}

Open your pack and type the code when you are asked for it. You need it once on each computer. Keep it to yourself, and do not save it in the shared folder.</source>
<translation>{name}，您好！这是您的 Annotator 口令：

{code}

打开任务包后，按提示输入口令。每台电脑只需输入一次。请不要告诉别人，也不要把它存进共享文件夹。</translation>
</message>
<message>
<source>{n} of the {total} public voters came from one computer.</source>
<translation>{total} 名公众投票人中，有 {n} 名来自同一台电脑。</translation>
</message>
<message>
<source>{name}'s work has started to come from another computer. If that is not them, revoke their code.</source>
<translation>{name} 开始从另一台电脑回传。如果不是本人，请作废其口令。</translation>
</message>
<message>
<source>item {id}</source>
<translation>题目 {id}</translation>
</message>
<message>
<source>The lead</source>
<translation>组长</translation>
</message>
<message>
<source>That conflict is already settled, or has no such choice.</source>
<translation>该冲突已处理，或没有这个选项。</translation>
</message>
<message>
<source>Redone</source>
<translation>已重做</translation>
</message>
<message>
<source>Restored</source>
<translation>已恢复</translation>
</message>
<message>
<source>Not flagged</source>
<translation>未上报</translation>
</message>
<message>
<source>The defaults</source>
<translation>默认值</translation>
</message>
<message>
<source>Taken back</source>
<translation>已撤回</translation>
</message>
<message>
<source>The open pack needs no code: anyone who gets it can read its questions and answers.</source>
<translation>公开任务包不需要口令：任何拿到它的人都能看到其中的问题和回答。</translation>
</message>
<message>
<source>It holds answers of unreleased systems: {names}.</source>
<translation>其中含有未发布系统的回答：{names}。</translation>
</message>
<message>
<source>{file} opens without the code in force, and could not be deleted ({cause}). Delete it yourself.</source>
<translation>{file} 不用现行口令就能打开，但未能删除（{cause}）。请手动删除。</translation>
</message>
<message>
<source>A system has at most {most} names.</source>
<translation>每个系统最多 {most} 个名称。</translation>
</message>
<message>
<source>this is the project itself</source>
<translation>这就是项目本身</translation>
</message>
<message>
<source>this is another project, not a copy of this one</source>
<translation>这是另一个项目，不是本项目的副本</translation>
</message>
<message>
<source>{n} edit</source>
<translation>{n} 处修改</translation>
</message>
<message>
<source>{n} edits</source>
<translation>{n} 处修改</translation>
</message>
<message>
<source>{n} flag</source>
<translation>{n} 次上报</translation>
</message>
<message>
<source>{n} flags</source>
<translation>{n} 次上报</translation>
</message>
<message>
<source>{n} step of study or trial</source>
<translation>{n} 个学习或试标步骤</translation>
</message>
<message>
<source>{n} steps of study or trial</source>
<translation>{n} 个学习或试标步骤</translation>
</message>
<message>
<source>{n} decision</source>
<translation>{n} 项决定</translation>
</message>
<message>
<source>{n} decisions</source>
<translation>{n} 项决定</translation>
</message>
<message>
<source>Waiting for your decision: {work}</source>
<translation>待您决定：{work}</translation>
</message>
<message>
<source>this folder holds no return</source>
<translation>此文件夹中没有回传文件</translation>
</message>
<message>
<source>Choose a shared folder first.</source>
<translation>请先选择共享文件夹。</translation>
</message>
<message>
<source>Accepted work</source>
<translation>已接受的工作</translation>
</message>
<message>
<source>A subfolder</source>
<translation>某个子文件夹</translation>
</message>
<message>
<source>New work in {name}'s name came unsealed or under a revoked code. It waits for your decision.</source>
<translation>以 {name} 的名义回传的新内容未加密，或用的是已作废的口令，须由您决定是否接受。</translation>
</message>
<message>
<source>{name} took the same trial twice, on two copies of their work. The worse one counts.</source>
<translation>{name} 在两份工作副本上参加了同一次试标，以较差的一次为准。</translation>
</message>
<message>
<source>this is a pack, which goes to an annotator; merge the return that they write from it</source>
<translation>这是发给标注员的任务包；请合并标注员据此生成的回传文件</translation>
</message>
<message>
<source>{file}: {n} record has the id of another and differs from it. Both are kept; see Conflicts.</source>
<translation>{file}：有 {n} 条记录与其他记录编号相同但内容不同。均已保留，请查看“冲突”。</translation>
</message>
<message>
<source>{file}: {n} records have the ids of others and differ from them. All are kept; see Conflicts.</source>
<translation>{file}：有 {n} 条记录与其他记录编号相同但内容不同。均已保留，请查看“冲突”。</translation>
</message>
<message>
<source>this return holds a rubric or trial that this project did not write</source>
<translation>此回传文件含有并非本项目生成的评分标准或试标内容</translation>
</message>
<message>
<source>a return from an open pack can hold only votes</source>
<translation>公开任务包的回传文件只能包含投票</translation>
</message>
<message>
<source>{n} answer names its own system, as in “{excerpt}”. Masking is off, so annotators will see that.</source>
<translation>有 {n} 个回答提到了自己所属的系统，如“{excerpt}”。遮蔽未开启，标注员会看到。</translation>
</message>
<message>
<source>{n} answers name their own system, as in “{excerpt}”. Masking is off, so annotators will see that.</source>
<translation>有 {n} 个回答提到了自己所属的系统，如“{excerpt}”。遮蔽未开启，标注员会看到。</translation>
</message>
<message>
<source>Turn masking on</source>
<translation>开启遮蔽</translation>
</message>
<message>
<source>The trial examples no longer fit the rubric. Review them under Calibration, or remove the set.</source>
<translation>试标样例已不符合评分标准。请在“校准”页复核，或移除校准集。</translation>
</message>
<message>
<source>Pilot finished</source>
<translation>试点已完成</translation>
</message>
<message>
<source>No work yet</source>
<translation>尚无任务</translation>
</message>
<message>
<source>{n} place is still open, because no one else may take it. Add a person.</source>
<translation>仍有 {n} 个空缺，因为没有其他人能承担。请添加人员。</translation>
</message>
<message>
<source>{n} places are still open, because no one else may take them. Add a person.</source>
<translation>仍有 {n} 个空缺，因为没有其他人能承担。请添加人员。</translation>
</message>
<message>
<source>{name} cannot both hand work over and take it.</source>
<translation>{name} 不能既移交工作又接手工作。</translation>
</message>
<message>
<source>No one batch is called “{name}”. There are: {known}.</source>
<translation>无法确定名为“{name}”的批次。现有：{known}。</translation>
</message>
<message>
<source>That batch is already cancelled.</source>
<translation>这个批次已经取消。</translation>
</message>
<message>
<source>There is no hidden gold to measure accuracy with. You can make some under Calibration first.</source>
<translation>还没有可用于衡量准确率的隐藏金标准。您可以先在“校准”页制作。</translation>
</message>
<message>
<source>That is already the name.</source>
<translation>现在就是这个名字。</translation>
</message>
<message>
<source>{name} is a model that was run here, so it stays a judge.</source>
<translation>{name} 是在本项目中运行的模型，因此只能是模型评审。</translation>
</message>
<message>
<source>“{name}” cannot be a person's name.</source>
<translation>“{name}”不能用作人名。</translation>
</message>
<message>
<source>The arena policy lists “{old}” and “{new}” differently. Make them alike first.</source>
<translation>竞技场规则中“{old}”和“{new}”的发布状态不同。请先改为一致。</translation>
</message>
<message>
<source>“{old}” and “{new}” gave different answers to {n} item ({item}). Remove the wrong answer first.</source>
<translation>“{old}”和“{new}”对 {n} 道题目（如 {item}）的回答不同。请先移除有误的回答。</translation>
</message>
<message>
<source>“{old}” and “{new}” gave different answers to {n} items, such as {item}. Remove the wrong answers first.</source>
<translation>“{old}”和“{new}”对 {n} 道题目（如 {item}）的回答不同。请先移除有误的回答。</translation>
</message>
<message>
<source>Qualified under the name {name}.</source>
<translation>已以 {name} 的名字通过试标。</translation>
</message>
<message>
<source>“{id}” is not an answer or pair whose returned work counts.</source>
<translation>“{id}”对应的回答或回答对没有可计入的回传结果。</translation>
</message>
<message>
<source>Unsealed, so anyone could have written it</source>
<translation>未加密，无法确认出自何人</translation>
</message>
<message>
<source>Revoked code, on a computer that they used before</source>
<translation>已作废的口令，来自本人用过的电脑</translation>
</message>
<message>
<source>Revoked code, on a computer not seen before</source>
<translation>已作废的口令，来自未见过的电脑</translation>
</message>
<message>
<source>That work is no longer waiting, or more has arrived since. Look at the list again.</source>
<translation>这些内容已处理，或之后又有新的回传。请重新查看列表。</translation>
</message>
</context>
</TS>
