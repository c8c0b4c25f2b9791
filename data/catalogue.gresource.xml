<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/echoes">
    <file>echoes-of-ur/qualities.pack.xml</file>
  </gresource>
</gresources>
