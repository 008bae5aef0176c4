--TEST--
GForkManager: kill() takes a pid or a socket, of its own unreaped children only
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;
use GaragLib\GForkManager\GForkManager;

require __DIR__ . '/helpers.inc';

$other = start_job(hang(...));
$stranger = $other->run();
$manager = report(new GForkManager(2));
$manager->add(Job::class, hang(...));
$manager->add(Job::class, hang(...));
$map = $manager->run();

$bad = [key($stranger), current($stranger), getmypid(), 0, -1, null, 'x', [], STDIN];
show('not ours', fn () => array_filter($bad, $manager->kill(...)));
$other->close();
show('pid', fn () => $manager->kill(array_key_first($map)));
show('socket', fn () => $manager->kill(end($map)));
GAsync::run(3600);
show('reaped', fn () => array_filter([...array_keys($map), ...$map], $manager->kill(...)));
?>
--EXPECT--
not ours: []
pid: true
socket: true
signal 15
signal 15
reaped: []
