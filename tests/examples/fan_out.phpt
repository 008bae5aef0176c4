--TEST--
examples/fan-out.php bounds its jobs, and leaves none running at the deadline
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skipif.inc';
?>
--FILE--
<?php
require __DIR__ . '/example.inc';

run_example('fan-out', '300', '600');
run_example('fan-out', '100000', '0.05');
run_example('fan-out', 'many');
?>
--EXPECTF--
300 jobs done, at most %r([1-9]\d?|100)%r at once; their sum is 90300
stderr: 300/300 done,   0 running
exit 0
stderr: %d/100000 done,   0 running
stderr: The deadline passed with %d of 100000 jobs done and 0 left running
exit 1
stderr: Usage: fan-out.php %s
exit 2
