--TEST--
ProcessPool: among deadlines, failures and deaths, each reply goes to its own caller and nothing is left
--EXTENSIONS--
gasync
pcntl
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_slow();
?>
--FILE--
<?php
use GaragLib\GAsync\{GAsync, ProcessPool, TimeoutException};

require __DIR__ . '/helpers.inc';

$files = open_files();
$pool = new ProcessPool(function (int $number, string $padding) {
    usleep($number % 5 * 300);
    return match ($number % 17) {
        3 => throw new DomainException("$number"),
        9 => exit(1),
        default => [$number, $padding],
    };
}, 3);

$outcomes = GAsync::map(range(0, 299), function (int $number) use ($pool) {
    $padding = str_repeat(chr($number % 256), $number % 7 ? 10 : 400000);
    try {
        $reply = GAsync::timeout($number % 4 ? 100 : $number % 11 / 2000, fn () => $pool($number, $padding));
        return $reply === [$number, $padding];
    } catch (DomainException $e) {
        return $e->getMessage() === "$number";
    } catch (TimeoutException) {
        return $number % 4 === 0;
    } catch (RuntimeException) {
        return $number % 17 === 9;
    }
}, 4);
show('right', fn () => count(array_filter($outcomes)));
$pool->close();
show('children', has_children(...));
show('descriptors', fn () => array_diff(open_files(), $files));
?>
--EXPECT--
right: 300
children: false
descriptors: []
