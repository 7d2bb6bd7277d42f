<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="playproof" tests="11" failures="1" errors="0" skipped="0" time="0.135">
  <testsuite name="lift.golden" tests="2" failures="1" errors="0" skipped="0" time="0.103">
    <testcase classname="lift.golden" name="ground" time="0.103"><failure type="failed" message="the simulation changed: height; 240 pixels differ (5.86%), by up to 223, within 24x21 at (20, 35)">expected: the shot ground to match its golden (exact)
happened: the simulation changed: height; 240 pixels differ (5.86%), by up to 223, within 24x21 at (20, 35)
replay: build/bin/gate verify lift --layer golden --check ground
height was 4 and is now 9
car moved: by (+0, -5)
look at report/lift/golden/ground.actual.png, and if it is right: build/bin/gate golden approve lift/ground
</failure></testcase>
    <testcase classname="lift.golden" name="orphans" time="0.000"></testcase>
  </testsuite>
  <testsuite name="lift.monkey" tests="4" failures="0" errors="0" skipped="0" time="0.024">
    <testcase classname="lift.monkey" name="fuzz" time="0.011"><system-out>nothing found in 20072 ticks</system-out></testcase>
    <testcase classname="lift.monkey" name="fuzz/sometimes/arrives" time="0.011"></testcase>
    <testcase classname="lift.monkey" name="corpus/roof" time="0.002"><system-out>fixed</system-out></testcase>
    <testcase classname="lift.monkey" name="corpus/wander" time="0.001"></testcase>
  </testsuite>
  <testsuite name="lift.reach" tests="2" failures="0" errors="0" skipped="0" time="0.001">
    <testcase classname="lift.reach" name="tower/top" time="0.001"><system-out>reached in 0.7 s of play</system-out></testcase>
    <testcase classname="lift.reach" name="tower/half" time="0.001"><system-out>reached in 0.3 s of play</system-out></testcase>
  </testsuite>
  <testsuite name="lift.structure" tests="2" failures="0" errors="0" skipped="0" time="0.001">
    <testcase classname="lift.structure" name="tower/opens" time="0.000"></testcase>
    <testcase classname="lift.structure" name="tower/has-room" time="0.000"></testcase>
  </testsuite>
  <testsuite name="lift.unit" tests="1" failures="0" errors="0" skipped="0" time="0.006">
    <testcase classname="lift.unit" name="the lift rises while Up is held" time="0.006"></testcase>
  </testsuite>
</testsuites>
