<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-annotator-pack">
    <comment>Annotator pack</comment>
    <comment xml:lang="zh_CN">Annotator 任务包</comment>
    <icon name="annotator"/>
    <glob pattern="*.annopack"/>
  </mime-type>
  <mime-type type="application/x-annotator-project">
    <comment>Annotator project</comment>
    <comment xml:lang="zh_CN">Annotator 项目</comment>
    <icon name="annotator"/>
    <glob pattern="*.annoproj"/>
  </mime-type>
</mime-info>
