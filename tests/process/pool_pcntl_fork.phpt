--TEST--
ProcessPool: a child of pcntl_fork() gets workers of its own, and takes no reply from the parent
--EXTENSIONS--
gasync
pcntl
posix
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool};

require __DIR__ . '/helpers.inc';

[$here, $there] = gate();
$pool = new ProcessPool(function (string $word) use ($there) {
    if ($word === 'slow') {
        fread($there, 1);
    }
    return [$word, posix_getppid()];
}, 2);
$call = fn (string $word) => $pool($word) === [$word, getmypid()];

foreach ([true, false] as $reset) {
    $inFlight = GAsync::spawn($call, 'slow');
    GAsync::delay(0.001);
    if (($pid = pcntl_fork()) === 0) {
        if ($reset) {
            GAsync::fork();
        }
        fwrite($here, 'x');
        show('child', fn () => $call('child'));
        if (!$reset) {
            show('its copy of the call', $inFlight->await(...));
        }
        exit;
    }
    pcntl_waitpid($pid, $status);
    show('parent', fn () => [GAsync::timeout(20, $inFlight->await(...)), $call('a'), $call('b')]);
}
?>
--EXPECTF--
child: true
parent: [true,true,true]
child: true
its copy of the call: RuntimeException: Worker %d %s
parent: [true,true,true]
