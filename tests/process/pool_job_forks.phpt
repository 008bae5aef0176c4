--TEST--
ProcessPool: a job's own forked child neither replies nor takes requests
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};

require __DIR__ . '/helpers.inc';

$pool = new ProcessPool(function (string $word) {
    if ($word !== 'plain' && ($pid = pcntl_fork())) {
        pcntl_waitpid($pid, $status);
    } elseif ($word !== 'plain') {
        return $word === 'throws' ? throw new Exception('in the copy') : 'from the copy';
    }
    return $word;
}, 1);
foreach (['returns', 'plain', 'throws', 'plain'] as $word) {
    show($word, fn () => GAsync::timeout(20, fn () => $pool($word)));
}
?>
--EXPECTF--
returns: "returns"
plain: "plain"
gasync: Worker %d failed: Exception: in the copy
throws: "throws"
plain: "plain"
