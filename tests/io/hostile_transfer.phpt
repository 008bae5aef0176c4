--TEST--
Wrappers and filters: may close, cancel, re-enter or wait in the middle of a transfer
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$actions = [
    'fclose' => fn ($stream) => fclose($stream),
    'GAsync::fclose' => fn ($stream) => GAsync::fclose($stream),
    'removeStream' => fn ($stream) => GAsync::removeStream($stream),
    'cancel' => fn ($stream, $task) => $task->cancel(),
    'dispatch' => fn () => GAsync::dispatch(0, 0),
    'run' => fn () => GAsync::run(),
    'wait' => fn () => GAsync::usleep(0),
    'request' => fn ($stream) => GAsync::fwrite($stream, 'x', fn () => null),
    'close and throw' => fn ($stream) => GAsync::fclose($stream) ?? throw new DomainException(),
];
foreach ($actions as $name => $action) {
    $outcomes = [];
    foreach (['wrapper', 'filter'] as $kind) {
        foreach ([fn ($stream) => GAsync::fread($stream, 4), fn ($stream) => GAsync::fwrite($stream, 'data')] as $io) {
            $first = true;
            $hook = function ($result) use ($action, &$stream, &$task, &$first) {
                if ($first) {
                    $first = false;
                    $action($stream, $task);
                }
                return $result;
            };
            if ($kind === 'wrapper') {
                $stream = Wrapper::open(read: fn () => $hook('data'), write: fn ($data) => $hook(strlen($data)));
            } else {
                [$stream, $peer] = readable_socket('data');
                Filter::append($stream, STREAM_FILTER_ALL, $hook);
            }

            $task = GAsync::spawn(function () use ($io, $stream, &$outcome) {
                try {
                    $outcome = $io($stream);
                } catch (Throwable $e) {
                    $outcome = (new ReflectionClass($e))->getShortName();
                }
            });
            try {
                GAsync::run(3600);
            } catch (DomainException) {
                // Its request is gone, so the loop throws it.
                GAsync::run(3600);
                $outcome .= '/thrown';
            }
            $outcomes[] = str_replace('Exception', '', $outcome) . (is_resource($stream) ? '' : '/closed');
        }
    }
    echo "$name: ", implode(' ', $outcomes), "\n";
}
?>
--EXPECT--
fclose: Runtime Runtime Runtime Runtime
GAsync::fclose: Runtime/closed Runtime/closed Runtime/closed Runtime/closed
removeStream: Runtime Runtime Runtime Runtime
cancel: CancelledError CancelledError CancelledError CancelledError
dispatch: data 4 data 4
run: Logic Logic Logic Logic
wait: Logic Logic Logic Logic
request: data 4 data 4
close and throw: Runtime/thrown/closed Runtime/thrown/closed Runtime/thrown/closed Runtime/thrown/closed
