<?php

if (getenv('TEST_PHP_EXECUTABLE') === false || getenv('GASYNC_TEST_PHP_ARGS') === false) {
    die('skip TEST_PHP_EXECUTABLE and GASYNC_TEST_PHP_ARGS must say how to start PHP with the extension');
}
