<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" game="echoes-of-ur" house-rules="true">
  <name>Night Table</name>
  <rules budget="12" starting-level="2" free-negatives="true" keep-overflow="true" reaction-wins-ties="true" action-needs-success="true">
    <qualities>
      <definition id="moon-touched" category="will" cost="1">
        <name>Moon-Touched</name>
        <summary>Moves unseen by moonlight.</summary>
        <effects>
          <effect kind="dice" amount="2" on="stealth" echo="1" uses="2">
            <when>
              <if test="bright" not="true"/>
              <if test="question">
                <question>under the moon</question>
              </if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="gills" cost="1" barred="true">
        <name>Gills</name>
      </definition>
    </qualities>
    <conditions>
      <definition id="soaked" lasts-a-day="true">
        <name>Soaked</name>
        <effects>
          <effect kind="auto" amount="-1" on="climb"/>
        </effects>
      </definition>
    </conditions>
  </rules>
</pack>
