--TEST--
Idles: one removed in the pass is skipped, and one added waits for the next turn
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, GStream};

require __DIR__ . '/helpers.inc';

$removed = new Watcher(say('removed'));
$moved = new Watcher(say('removed and added again'));
GAsync::addIdle(new OnDestruct(say('released')), function (GStream $self) use ($removed, $moved) {
    GAsync::removeIdle($self);
    GAsync::removeIdle($removed);
    GAsync::removeIdle($moved);
    GAsync::addIdle($moved);
    GAsync::addIdle(new Watcher(say('added')));
    echo "first\n";
});
GAsync::addIdle($removed);
GAsync::addIdle($moved);
GAsync::addIdle(new Watcher(say('kept')));

GAsync::runOnce(0, 0);
echo "next turn\n";
GAsync::runOnce(0, 0);
?>
--EXPECT--
first
released
kept
next turn
kept
removed and added again
added
