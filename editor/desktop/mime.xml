<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ledge-project">
    <comment>Ledge project</comment>
    <sub-class-of type="application/xml"/>
    <icon name="ledge"/>
    <glob pattern="*.ledge"/>
  </mime-type>
</mime-info>
