<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="playproof" tests="2" failures="1" errors="0" skipped="0" time="0.000">
  <testsuite name="bell.behaviour" tests="2" failures="1" errors="0" skipped="0" time="0.000">
    <testcase classname="bell.behaviour" name="state/rings" time="0.000"><failure type="failed" message="rings differs at tick 6: before, rings = 6, best = 6, sound &#34;ding&#34;; after, rings = 5, best = 5, no sound; it leads to this: no goal, loss or score that differs within 60 s">expected: rings = 6, best = 6, sound &#34;ding&#34;
happened: rings = 5, best = 5, no sound
replay: build/bin/gate run report/bell/behaviour/differences/1.tape
ran games/bell/sim/rules.cpp:10
leads to this: no goal, loss or score that differs within 60 s
to keep the old values as a regression: build/bin/gate keep --old report/bell/behaviour/differences/1.tape
</failure></testcase>
    <testcase classname="bell.behaviour" name="compare" time="0.000"><system-out>1 changed line, all run. Nothing else differs in 20172 ticks.</system-out></testcase>
  </testsuite>
</testsuites>
