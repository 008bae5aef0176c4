--TEST--
One PHP-FPM worker serves many requests that end with tasks parked, and keeps nothing of them
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_if((bool) getenv('VALGRIND_OPTS'), "valgrind takes FPM's large frames for switches of stacks");
skip_without_child_php();
skip_without_env('GASYNC_TEST_FPM');
skip_without_program('cgi-fcgi');
?>
--FILE--
<?php
require __DIR__ . '/helpers.inc';

$directory = sys_get_temp_dir() . '/gasync-fpm-' . getmypid();
mkdir($directory);
file_put_contents("$directory/conf", <<<INI
    error_log = $directory/log
    [test]
    listen = $directory/socket
    security.limit_extensions = .inc
    pm = static
    pm.max_children = 1
    INI);
$options = [...explode(' ', getenv('GASYNC_TEST_PHP_ARGS')), '-d', 'display_errors=0', '-d', 'memory_limit=16M'];
$server = proc_open([getenv('GASYNC_TEST_FPM'), '-F', '-R', '-y', "$directory/conf", ...$options], [], $pipes);

function request(string $directory, string $ending): array
{
    $output = run_command(['cgi-fcgi', '-bind', '-connect', "$directory/socket"], $status, [
        'PATH' => getenv('PATH'),
        'REQUEST_METHOD' => 'GET',
        'SCRIPT_FILENAME' => __DIR__ . '/fpm_request.inc',
        'QUERY_STRING' => $ending,
    ]);
    if (!preg_match('/^(\{.*\})\n(.*)/ms', $output, $match)) {
        throw new RuntimeException("Unexpected response: $output");
    }
    return [json_decode($match[1], true), $match[2]];
}

try {
    while (!file_exists("$directory/socket") && proc_get_status($server)['running']) {
        usleep(1000);
    }
    $endings = ['return', 'exit', 'fatal', 'memory', 'uncaught'];
    $outputs = $states = [];
    for ($round = 0; $round < 20; $round++) {
        foreach ($endings as $ending) {
            [$state, $output] = request($directory, $ending);
            $outputs["$ending: $state[fresh], $output"] = true;
            $states[$ending][] = $state;
        }
    }
    echo implode("\n", array_keys($outputs)), "\n";

    // The first rounds warm up the allocators.
    [$early, $late] = [$states['return'][4], $states['return'][19]];
    // ASan and valgrind hold freed memory back. One stack lost in each round would still be 30 mappings more.
    $instrumented = preg_match('/libasan|vgpreload/', file_get_contents('/proc/self/maps'));
    $slacks = ['pid' => 0, 'descriptors' => 0, 'heap' => 0];
    $slacks += $instrumented ? ['mappings' => 25, 'size' => INF] : ['mappings' => 2, 'size' => 1024];
    foreach ($slacks as $name => $slack) {
        echo $name, abs($late[$name] - $early[$name]) <= $slack ? " steady\n" : " $early[$name] to $late[$name]\n";
    }
} finally {
    proc_terminate($server);
    proc_close($server);
    array_map('unlink', glob("$directory/*"));
    rmdir($directory);
}
?>
--EXPECT--
return: fresh, [2,4] shutdown unwound
exit: fresh, [2,4] shutdown unwound
fatal: fresh, [2,4] shutdown
memory: fresh, [2,4] shutdown
uncaught: fresh, [2,4] shutdown unwound
pid steady
descriptors steady
heap steady
mappings steady
size steady
