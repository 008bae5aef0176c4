--TEST--
GWorker: what it sent arrives even when it has used up its memory
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_without_zend_alloc();
?>
--INI--
memory_limit=8M
display_errors=0
--FILE--
<?php
require __DIR__ . '/helpers.inc';

// These use up blocks of the sizes that small arrays need.
foreach ([31, 135, 295] as $length) {
    run_job(function (Job $job) use ($length) {
        $job->send(str_repeat('x', 500000));
        $strings = new SplFixedArray(200000);
        for ($i = 0; true; $i++) {
            $strings[$i] = str_repeat('x', $length);
        }
    });
}
?>
--EXPECT--
sent 500000 bytes, code 255
sent 500000 bytes, code 255
sent 500000 bytes, code 255
