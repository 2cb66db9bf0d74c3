<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hillhop.Hillhop</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Hillhop</name>
  <summary>See why a collision feels as it does</summary>
  <summary xml:lang="zh_CN">看清碰撞手感的成因</summary>
  <description>
    <p>
      Hillhop is a physics sandbox for game programmers and teachers. Tune a ball on rolling hills or
      a piece that hops between boxes, step through any frame, compare models, and export figures.
    </p>
  </description>
  <launchable type="desktop-id">hillhop.desktop</launchable>
  <provides>
    <binary>hillhop</binary>
    <mediatype>application/json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
