--TEST--
timeout(): costs no system call around a body that does not wait
--EXTENSIONS--
gasync
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_without_child_php();
skip_without_program('strace');
skip_with_sanitizer();
?>
--FILE--
<?php
require __DIR__ . '/../task/helpers.inc';

$trace = tempnam(sys_get_temp_dir(), 'gasync');
echo run_command(['strace', '-o', $trace, ...php_command(<<<'PHP'
    function measure(string $name) {
        GAsync::timeout(10, fn () => 1);
        is_link("begin $name");
        for ($i = 0; $i < 1000; $i++) {
            GAsync::timeout(10, fn () => 1);
        }
        is_link('end');
    }
    in_task(fn () => measure('task'));
    measure('top level');
    PHP)]);
preg_match_all('/"begin ([^"]+)"[^\n]*\n(.*?)^[^\n]*"end"/ms', file_get_contents($trace), $parts, PREG_SET_ORDER);
unlink($trace);
foreach ($parts as [, $name, $calls]) {
    // Reading the clock is a system call only on a machine without a usable vDSO clock.
    echo "$name: ", preg_match_all('/^(?!clock_gettime)\w/m', $calls), "\n";
}
?>
--EXPECT--
task: 0
top level: 0
