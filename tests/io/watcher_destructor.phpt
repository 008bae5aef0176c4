--TEST--
Watchers: a destructor may close the stream, watch it again or throw, whatever releases it
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

$reactions = [
    'fclose' => fn ($stream) => is_resource($stream) && fclose($stream),
    'GAsync::fclose' => fn ($stream) => is_resource($stream) && GAsync::fclose($stream),
    'watch' => fn ($stream) => is_resource($stream) && GAsync::addStream($stream, null, new Watcher(fn () => true)),
    'dispatch' => fn () => GAsync::dispatch(0, 0),
    'throw' => fn () => throw new DomainException(),
];
$releases = [
    GAsync::removeStream(...),
    GAsync::fclose(...),
    fclose(...),
    fn ($stream) => GAsync::addStream($stream, null, new Watcher(fn () => true)),
    fn () => GAsync::init(),
];
foreach ($reactions as $name => $react) {
    $released = $thrown = 0;
    foreach ($releases as $release) {
        [$socket, $peer] = readable_socket();
        foreach ([$socket, memory_stream('')] as $stream) {
            GAsync::addStream($stream, null, new OnDestruct(function () use ($react, $stream, &$released) {
                $released++;
                $react($stream);
            }));
            try {
                $release($stream);
                GAsync::run(3600);
            } catch (DomainException) {
                $thrown++;
                GAsync::run(3600);
            }
        }
    }
    echo "$name: $released released, $thrown thrown\n";
}
?>
--EXPECT--
fclose: 10 released, 0 thrown
GAsync::fclose: 10 released, 0 thrown
watch: 10 released, 0 thrown
dispatch: 10 released, 0 thrown
throw: 10 released, 10 thrown
