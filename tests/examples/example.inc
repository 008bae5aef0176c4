<?php

/** Starts an example in a child process. Returns the process and its stdout and stderr pipes. */
function start_example(string $name, string ...$args): array
{
    $words = array_map('escapeshellarg', [dirname(__DIR__, 2) . "/examples/$name.php", ...$args]);
    $php = escapeshellarg(getenv('TEST_PHP_EXECUTABLE')) . ' ' . getenv('GASYNC_TEST_PHP_ARGS');
    $process = proc_open("exec $php " . implode(' ', $words), [1 => ['pipe', 'w'], 2 => ['pipe', 'w']], $pipes);
    return [$process, $pipes[1], $pipes[2]];
}

/** Prints what an example wrote, as a terminal would leave it, and its exit code. */
function run_example(string $name, string ...$args): void
{
    [$process, $stdout, $stderr] = start_example($name, ...$args);
    echo stream_get_contents($stdout);
    echo preg_replace(['/[^\n]*\r/', '/^(?=.)/m'], ['', 'stderr: '], stream_get_contents($stderr));
    echo 'exit ', proc_close($process), "\n";
}
