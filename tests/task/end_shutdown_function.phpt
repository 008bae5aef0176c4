--TEST--
Shutdown functions may use the loop; destructors at the end may not wait
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{Channel, GAsync};

require __DIR__ . '/helpers.inc';

final class Last
{
    public function __destruct()
    {
        attempt(GAsync::yield(...));
    }
}

$channel = new Channel();
$task = GAsync::spawn($channel->receive(...));
settle();
register_shutdown_function(function () use ($channel, $task) {
    $channel->send('finished in a shutdown function');
    attempt($task->await(...));
});
$global = new Last();
$cycle = [new Last(), &$cycle];
echo "end\n";
?>
--EXPECT--
end
"finished in a shutdown function"
LogicException: Cannot wait after the end of the script
LogicException: Cannot wait after the end of the script
