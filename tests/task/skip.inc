<?php

function skip_if(bool $condition, string $reason): void
{
    if ($condition) {
        die("skip $reason");
    }
}

function skip_slow(): void
{
    skip_if((bool) getenv('SKIP_SLOW_TESTS'), 'slow test');
}

function skip_without_env(string $name): void
{
    skip_if(!getenv($name), "$name is not set");
}

function skip_without_child_php(): void
{
    skip_without_env('GASYNC_TEST_PHP_ARGS');
}

function skip_without_program(string $name): void
{
    skip_if(!shell_exec('command -v ' . escapeshellarg($name)), "$name is not installed");
}

function skip_without_zend_alloc(): void
{
    skip_if(getenv('USE_ZEND_ALLOC') === '0', "needs PHP's own allocator");
}

function skip_with_sanitizer(): void
{
    // Valgrind runs the test, but not this section.
    $asan = str_contains(file_get_contents('/proc/self/maps'), 'libasan');
    skip_if($asan || getenv('VALGRIND_OPTS'), 'needs a plain address space');
}

function skip_with_xdebug(): void
{
    skip_if(extension_loaded('xdebug'), 'Xdebug gives each task a stack of its own, and limits nesting');
}
