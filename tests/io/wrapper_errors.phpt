--TEST--
Wrappers: an exception, a warning or false fails the first request only
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/streams.inc';

set_error_handler($handler = fn ($type, $message) => print("handler: $message\n"));
$failures = [
    'exception' => [fn () => throw new DomainException('thrown'), 'thrown'],
    'warning' => [fn () => !trigger_error('warned', E_USER_WARNING), 'warned'],
    // The failed stat leaves an error number behind, which is not the reason.
    'false' => [fn () => file_exists('/no/such/file'), 'wrapper'],
];
foreach ($failures as $name => [$fail, $keyword]) {
    $reads = $writes = 0;
    $stream = Wrapper::open(
        read: function () use ($fail, &$reads) {
            return $reads++ ? 'data' : $fail();
        },
        write: function (string $data) use ($fail, &$writes) {
            return $writes++ ? strlen($data) : $fail();
        },
    );
    $requests = ['read' => fn () => GAsync::fread($stream, 4), 'write' => fn () => GAsync::fwrite($stream, 'x')];
    foreach ($requests as $kind => $request) {
        GAsync::async(fn () => attempt("$name, $kind", $request, $keyword));
        run_task(fn () => attempt("next $kind", $request));
    }
}
var_dump(set_error_handler(null) === $handler);
?>
--EXPECT--
exception, read: DomainException
next read: "data"
exception, write: DomainException
next write: 1
warning, read: RuntimeException
next read: "data"
warning, write: RuntimeException
next write: 1
false, read: RuntimeException
next read: "data"
false, write: RuntimeException
next write: 1
bool(true)
