--TEST--
No worker outlives its parent, however that ends
--EXTENSIONS--
gasync
pcntl
posix
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_without_child_php();
?>
--FILE--
<?php
require __DIR__ . '/helpers.inc';

$setup = <<<'PHP'
    ini_set('display_errors', '0');
    ini_set('log_errors', '0');
    [$here, $there] = gate();
    $stubborn = function () use ($there) {
        pcntl_signal(SIGTERM, SIG_IGN);
        fwrite($there, getmypid() . "\n");
        hang();
    };
    start_job($stubborn);
    start_job(fn () => run_job($stubborn));
    $busy = new ProcessPool($stubborn, 1);
    $idle = new ProcessPool('getmypid', 1);
    GAsync::async(fn () => $busy());
    echo $idle(), "\n", fgets($here), fgets($here), fgets($here);
    PHP;
$endings = ['', 'exit(3);', 'throw new Exception();', 'fatal_error();', 'posix_kill(getmypid(), SIGKILL);'];
foreach ($endings as $ending) {
    $parent = proc_open(script($setup . $ending), [1 => ['pipe', 'w']], $pipes);
    $pids = array_map(fn () => (int) fgets($pipes[1]), range(1, 4));
    proc_close($parent);
    echo count(array_filter(array_filter($pids), ends(...))), " of 4 ended\n";
}
?>
--EXPECT--
4 of 4 ended
4 of 4 ended
4 of 4 ended
4 of 4 ended
4 of 4 ended
