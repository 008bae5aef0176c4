--TEST--
GForkManager: many jobs leave no child, descriptor or mapping behind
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
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

function batch(): array
{
    $manager = new GForkManager(8);
    $sum = 0;
    $manager->setCallback('receive', function ($pid, $socket, $data) use (&$sum) {
        $sum += ord($data);
    });
    for ($i = 0; $i < 60; $i++) {
        $manager->add(Job::class, fn (Job $job) => $job->send(chr($i)));
    }
    $manager->wait(3600);
    return [$sum, count(open_files()), substr_count(file_get_contents('/proc/self/maps'), ' rw-s ')];
}

$first = batch();
show('same', fn () => batch() === $first);
show('sum', fn () => $first[0]);
show('children', has_children(...));
?>
--EXPECT--
same: true
sum: 1770
children: false
