--TEST--
Semaphore: admits $permits bodies in order of arrival, and frees the permit however a body ends
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, Semaphore};

require __DIR__ . '/../task/helpers.inc';

$semaphore = new Semaphore(2);
$running = $most = 0;
$body = function (int $i) use (&$running, &$most) {
    echo $i;
    $most = max($most, ++$running);
    settle($i % 3 + 1);
    $running--;
    return $i % 2 ? throw new Exception() : $i;
};
$results = GAsync::map(range(0, 7), function (int $i) use ($semaphore, $body) {
    try {
        return $semaphore->with(fn () => $body($i));
    } catch (Exception) {
        return '-';
    }
});
echo ' ', implode($results), " $most\n";
attempt(fn () => $semaphore->with(fn () => $semaphore->with(fn () => 'both free')));
attempt(fn () => new Semaphore(0), 'get_class');
?>
--EXPECT--
01234567 0-2-4-6- 2
"both free"
InvalidArgumentException
