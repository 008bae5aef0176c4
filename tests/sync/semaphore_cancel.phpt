--TEST--
Semaphore: a permit is neither lost nor doubled when a cancellation races its hand-over
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, Semaphore};

require __DIR__ . '/../task/helpers.inc';

$semaphore = new Semaphore(1);
$waiters = [];
in_task(function () use ($semaphore, &$waiters) {
    $semaphore->with(function () use ($semaphore, &$waiters) {
        foreach (['cancelled before', 'cancelled after', 'next'] as $name) {
            $waiters[] = GAsync::spawn(fn () => $semaphore->with(fn () => (print("$name enters\n")) && settle()));
        }
        settle();
        $waiters[0]->cancel();
    });
    $waiters[1]->cancel();
    $semaphore->with(fn () => print("the newcomer is last\n"));
});
attempt(fn () => $semaphore->with(fn () => $semaphore->with('time')), 'get_class');
?>
--EXPECT--
cancelled after enters
next enters
the newcomer is last
GaragLib\GAsync\DeadlockError
