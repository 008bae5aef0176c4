--TEST--
Under PHP-FPM a worker writes nothing to the client, serves no request, and ends with its own
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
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
    catch_workers_output = yes
    pm = static
    pm.max_children = 1
    INI);
$options = explode(' ', getenv('GASYNC_TEST_PHP_ARGS'));
$server = proc_open([getenv('GASYNC_TEST_FPM'), '-F', '-R', '-y', "$directory/conf", ...$options], [], $pipes);

try {
    while (!file_exists("$directory/socket") && proc_get_status($server)['running']) {
        usleep(1000);
    }
    $responses = $servers = [];
    for ($i = 0; $i < 3; $i++) {
        $client = proc_open(['cgi-fcgi', '-bind', '-connect', "$directory/socket"], [
            ['null'], ['pipe', 'w'], ['redirect', 1],
        ], $pipes, null, [
            'PATH' => getenv('PATH'),
            'REQUEST_METHOD' => 'GET',
            'SCRIPT_FILENAME' => __DIR__ . '/fpm_request.inc',
        ]);
        [$head, $body] = explode("\r\n\r\n", stream_get_contents($pipes[1]), 2);
        proc_close($client);
        preg_match('/X-Pids: (\d+) (\d+)/', $head, $match);
        $servers[$match[1]] = true;
        $responses[$body . (ends($match[2]) ? "the last worker ended\n" : '')] = true;
    }
    echo implode(array_keys($responses)), count($servers), " server\n";

    for ($i = 0; $i < 5000 && substr_count($log = file_get_contents("$directory/log"), 'worker output') < 3; $i++) {
        usleep(2000);
    }
    show('logged', fn () => [substr_count($log, 'worker output'), substr_count($log, 'worker log')]);
} finally {
    proc_terminate($server);
    proc_close($server);
    array_map('unlink', glob("$directory/*"));
    rmdir($directory);
}
?>
--EXPECT--
buffered
sent reply, code 0
error Exception: thrown, code 1
code 255
signal 15
LOOP
shutdown
the last worker ended
1 server
logged: [3,3]
