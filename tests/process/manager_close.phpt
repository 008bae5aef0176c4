--TEST--
GForkManager: close() drops the queue, kills even a child that ignores SIGTERM, and raises nothing
--EXTENSIONS--
gasync
pcntl
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

$files = open_files();
[$here, $there] = gate();
$manager = report(new GForkManager(2));
$manager->setCallback('connect', fn () => print("connect\n"));
$manager->add(Job::class, function () use ($there) {
    pcntl_signal(SIGTERM, SIG_IGN);
    fwrite($there, 'x');
    hang();
});
$manager->add(Job::class, hang(...));
$manager->add(Job::class, fn () => print("never\n"), new Loud('queued argument'));
$map = $manager->run();
fread($here, 1);

$manager->close();
show('children', has_children(...));
show('open', fn () => array_filter($map, is_resource(...)));
GAsync::run(3600);
show('again', $manager->close(...));
show('run', $manager->run(...));
unset($here, $there);
show('descriptors', fn () => array_diff(open_files(), $files));
?>
--EXPECT--
queued argument destructed
children: false
open: []
again: null
run: []
descriptors: []
