--TEST--
Objects that are uninitialised, cloned, unserialised or constructed twice give an error
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\{Channel, GAsync, Pool, Semaphore, TaskGroup, TaskLocal};

$objects = [
    GAsync::spawn(fn () => 1),
    GAsync::group(fn (TaskGroup $group) => $group),
    new TaskLocal(),
    new Channel(),
    new Semaphore(1),
    new Pool(fn () => 1, 1),
    Coroutine::spawn((fn () => yield)()),
    Coroutine::sleep(0),
];
foreach ($objects as $object) {
    $class = new ReflectionClass($object);
    $misuses = [
        'clone' => fn () => clone $object,
        'serialize' => fn () => serialize($object),
        'unserialize' => fn () => unserialize(sprintf('O:%d:"%s":0:{}', strlen($class->name), $class->name)),
        'bare' => $class->newInstanceWithoutConstructor(...),
        'property' => fn () => $object->added = 1,
        'new' => fn () => new $class->name(),
        'twice' => fn () => $class->getConstructor()->invoke($object, ...($object instanceof Pool ? ['time', 1] : [1])),
    ];
    $allowed = [];
    foreach ($misuses as $name => $misuse) {
        try {
            $misuse();
            $allowed[] = $name;
        } catch (Throwable) {
        }
    }
    echo $class->getShortName(), ' allows ', json_encode($allowed), "\n";
}
?>
--EXPECT--
Task allows []
TaskGroup allows []
TaskLocal allows ["new"]
Channel allows ["new"]
Semaphore allows []
Pool allows []
Coroutine allows []
BuiltinCoroutineTask allows []
