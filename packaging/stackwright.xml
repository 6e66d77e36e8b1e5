<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-stackwright-level+json">
    <comment>Stackwright level</comment>
    <sub-class-of type="application/json"/>
    <icon name="stackwright"/>
    <!-- Other JSON files have this name too, so the contents decide. -->
    <glob pattern="*.json"/>
    <magic priority="80">
      <match type="string" offset="0:32" value="&quot;format&quot;:">
        <match type="string" offset="0:64" value="&quot;kind&quot;: &quot;sort&quot;"/>
        <match type="string" offset="0:64" value="&quot;kind&quot;: &quot;hex&quot;"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-stackwright-pack+json">
    <comment>Stackwright pack</comment>
    <sub-class-of type="application/json"/>
    <icon name="stackwright"/>
    <glob pattern="pack.json"/>
  </mime-type>
</mime-info>
