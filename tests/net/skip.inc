<?php

function skip_if_slow(): void
{
    if (getenv('SKIP_SLOW_TESTS')) {
        die('skip slow test');
    }
}

function skip_without_ipv6(): void
{
    if (!@stream_socket_server('tcp://[::1]:0')) {
        die('skip no IPv6 loopback');
    }
}

function skip_without_cares(): void
{
    ob_start();
    (new ReflectionExtension('gasync'))->info();
    if (str_contains(ob_get_clean(), 'c-ares => not built in')) {
        die('skip built without c-ares');
    }
}
