<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Other programs also write .replay and .backup, so ours are known only by their first line. -->
  <mime-type type="application/x-conveyor-replay">
    <comment>Conveyor replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="conveyor"/>
    <magic priority="80"><match type="string" offset="0" value="conveyor-replay "/></magic>
  </mime-type>
  <mime-type type="application/x-conveyor-backup">
    <comment>Conveyor backup</comment>
    <sub-class-of type="text/plain"/>
    <icon name="conveyor"/>
    <magic priority="80"><match type="string" offset="0" value="conveyor-backup "/></magic>
  </mime-type>
  <!-- A pack has no fixed first line. The low weight lets another program's claim to the ending win. -->
  <mime-type type="application/x-conveyor-blocks">
    <comment>Conveyor pack</comment>
    <sub-class-of type="text/plain"/>
    <icon name="conveyor"/>
    <glob pattern="*.blocks" weight="10"/>
  </mime-type>
</mime-info>
