--TEST--
spawn(): takes every kind of callable, as seen from the caller's scope
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\{GAsync, Task};

require __DIR__ . '/helpers.inc';

class Jobs
{
    public static function named(): string
    {
        return static::class;
    }

    public static function __callStatic(string $name, array $arguments): string
    {
        return "static $name";
    }

    public function __call(string $name, array $arguments): string
    {
        return "$name($arguments[0])";
    }

    public function __invoke(): string
    {
        return 'invoked';
    }

    public function spawnHidden(): Task
    {
        return GAsync::spawn([$this, 'hidden']);
    }

    private function &hidden(): array
    {
        static $value = ['hidden'];
        return $value;
    }
}

class MoreJobs extends Jobs
{
}

attempt(fn () => GAsync::all([
    GAsync::spawn('strtoupper', 'function'),
    GAsync::spawn('MoreJobs::named'),
    GAsync::spawn('Jobs::magic'),
    GAsync::spawn([new Jobs(), 'magic'], 7),
    GAsync::spawn(new Jobs()),
    (new Jobs())->spawnHidden(),
    'Jobs::other',
]));
?>
--EXPECT--
["FUNCTION","MoreJobs","static magic","magic(7)","invoked",["hidden"],"static other"]
