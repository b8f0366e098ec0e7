<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-memorydeck">
    <comment>Memory Game deck</comment>
    <sub-class-of type="application/zip"/>
    <icon name="memory-game"/>
    <glob pattern="*.memorydeck"/>
  </mime-type>
</mime-info>
