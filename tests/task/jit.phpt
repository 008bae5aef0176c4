--TEST--
Tasks, groups and coroutines give the same results under OPcache's JIT
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
skip_without_child_php();
skip_if(PHP_VERSION_ID < 80500 && !is_file(ini_get('extension_dir') . '/opcache.so'), 'OPcache is not installed');
?>
--FILE--
<?php
require __DIR__ . '/helpers.inc';

foreach (['tracing', 'function'] as $mode) {
    $ini = ['opcache.enable_cli' => 1, 'opcache.jit' => $mode, 'opcache.jit_buffer_size' => '16M'];
    $ini += ['opcache.file_update_protection' => 0] + (PHP_VERSION_ID < 80500 ? ['zend_extension' => 'opcache'] : []);
    run_php('require ' . var_export(__DIR__ . '/workload.inc', true) . <<<'PHP'
        ;
        $before = opcache_get_status()['jit']['buffer_free'];
        echo json_encode(workload()), "\n";
        $jit = opcache_get_status()['jit'];
        var_dump($jit['on'] && ($jit['buffer_free'] < $before || ini_get('opcache.jit') === 'function'));
        PHP, $ini);
}
?>
--EXPECT--
[499500,499500,500,499500]
bool(true)
status 0
[499500,499500,500,499500]
bool(true)
status 0
