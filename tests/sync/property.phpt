--TEST--
Random trees of tasks, cancellations, deadlines and channels: all ends once, and nothing leaks
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\Coroutine\Coroutine;
use GaragLib\GAsync\{CancelledError, Channel, GAsync, Pool, Semaphore, TaskGroup, TimeoutException};

require __DIR__ . '/../task/helpers.inc';

final class Trial
{
    private Random\Randomizer $random;
    private array $channels;
    private Semaphore $semaphore;
    private Pool $pool;
    private array $tasks = [];
    private array $sent = [];
    private array $received = [];
    private array $faults = [];
    private int $values = 0;
    private int $running = 0;
    private int $inside = 0;

    public function __construct(int $seed)
    {
        $this->random = new Random\Randomizer(new Random\Engine\Mt19937($seed));
        $this->channels = [new Channel(), new Channel(1), new Channel(3)];
        $this->semaphore = new Semaphore(2);
        $this->pool = new Pool(fn () => new ArrayObject(), 2, fn () => GAsync::yield() ?? true, acquireTimeout: INF);
    }

    /** Gives the number of values that passed through channels, or throws. */
    public function run(): int
    {
        for ($i = 0; $i < 6; $i++) {
            $this->tasks[] = GAsync::spawn($this->job(3));
        }
        settle(40);
        // The list grows while tasks run.
        for ($i = 0; $i < count($this->tasks); $i++) {
            $this->tasks[$i]->cancel();
        }
        for ($i = 0; $i < count($this->tasks); $i++) {
            $this->tasks[$i]->cancel();
            $this->tolerate($this->tasks[$i]->await(...));
        }
        GAsync::run();

        foreach ($this->channels as $channel) {
            $channel->close();
            array_push($this->received, ...$channel);
        }
        sort($this->sent);
        sort($this->received);
        $this->expect($this->sent === $this->received, 'a value was lost or doubled');
        $this->expect($this->running === 0, 'a job did not end once');
        // A lost permit would be a DeadlockError here.
        $this->semaphore->with(fn () => $this->semaphore->with(fn () => null));
        $this->pool->with(fn () => $this->pool->with(fn () => null));
        return $this->faults ? throw new LogicException(implode(', ', $this->faults)) : count($this->sent);
    }

    private function expect(bool $condition, string $fault): void
    {
        if (!$condition) {
            $this->faults[] = $fault;
        }
    }

    private function tolerate(callable $body): void
    {
        try {
            $body();
        } catch (CancelledError | TimeoutException | DomainException) {
        }
    }

    private function pick(array $items): mixed
    {
        return $items[$this->random->getInt(0, count($items) - 1)];
    }

    private function job(int $depth): Closure
    {
        return function () use ($depth) {
            $this->running++;
            try {
                for ($steps = $this->random->getInt(1, 4); $steps > 0; $steps--) {
                    $this->random->getInt(0, 2) && $depth ? $this->branch($this->job($depth - 1)) : $this->leaf();
                }
            } finally {
                $this->running--;
            }
        };
    }

    private function leaf(): void
    {
        $channel = $this->pick($this->channels);
        $value = 'value ' . $this->values++;
        match ($this->random->getInt(0, 11)) {
            0, 1, 2 => $channel->send($value) ?? $this->sent[] = $value,
            3 => $channel->trySend($value) && $this->sent[] = $value,
            4, 5 => array_push($this->received, $channel->receive()),
            6, 7 => array_push($this->received, Channel::select($this->channels)[1]),
            8, 9 => GAsync::yield(),
            10 => $this->pick($this->tasks)->cancel(),
            11 => $this->random->getInt(0, 2) ? GAsync::shield(fn () => settle(2)) : throw new DomainException(),
        };
    }

    private function branch(Closure $job): void
    {
        match ($this->random->getInt(0, 10)) {
            0 => array_push($this->tasks, GAsync::spawn($job)),
            1 => GAsync::all([$job, $job]),
            2 => GAsync::any([$job, $job]),
            3 => GAsync::race([$job, $job]),
            4 => GAsync::each([1, 2, 3], $job, 2),
            5 => $this->tolerate(fn () => GAsync::timeout($this->pick([0, 1000]), $job)),
            6 => GAsync::group(function (TaskGroup $group) use ($job) {
                array_push($this->tasks, $group->spawn($job));
                $job();
                $this->pick([$group->cancel(...), GAsync::yield(...)])();
            }),
            7 => $this->semaphore->with(function () use ($job) {
                $this->expect(++$this->inside <= 2, 'a permit was doubled');
                $this->tolerate($job);
                $this->inside--;
            }),
            8 => $this->pool->with(function (ArrayObject $object) use ($job) {
                $this->expect(!$object->exchangeArray(['lent']), 'an object was lent twice');
                $this->tolerate($job);
                $object->exchangeArray([]);
            }),
            9 => (new Fiber($job))->start(),
            10 => Coroutine::spawn((fn () => yield Coroutine::all([fn () => GAsync::race([$job, 'settle'])]))())
                ->cancel(),
        };
    }
}

$seeds = range(1, getenv('SKIP_SLOW_TESTS') ? 15 : 300);
$memory = array_fill(0, 3, 0);
foreach ([0, 1, 2] as $round) {
    $values = 0;
    foreach ($seeds as $seed) {
        try {
            $values += (new Trial($seed))->run();
        } catch (Throwable $e) {
            exit("seed $seed: $e");
        }
    }
    gc_collect_cycles();
    $memory[$round] = memory_get_usage();
}
var_dump($values > count($seeds), $memory[2] - $memory[1]);
?>
--EXPECT--
bool(true)
int(0)
