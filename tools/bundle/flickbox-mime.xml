<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flickbox-replay">
    <comment>Flickbox replay</comment>
    <comment xml:lang="de">Flickbox-Replay</comment>
    <icon name="flickbox"/>
    <glob pattern="*.flick"/>
  </mime-type>
</mime-info>
