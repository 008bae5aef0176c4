--TEST--
At the end of the script the loop does not run, and one warning names the unfinished spawn() tasks
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

GAsync::spawn('forever', 'parked');
GAsync::async(fn () => forever('async'));
$cancelled = GAsync::spawn('forever', 'cancelled');
settle();
$cancelled->cancel();
for ($i = 0; $i < 3; $i++) {
    GAsync::spawn(fn () => print("ran\n"));
}
echo "end\n";
?>
--EXPECTF--
end

Warning: The script ended with unfinished tasks (await them, or call GAsync::run()): 1 task spawned at %send_warning.php:6, waiting for a value from a Channel at %shelpers.inc:%d; 3 tasks spawned at %send_warning.php:12 in %s
parked left
async left
cancelled left
