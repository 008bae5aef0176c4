<?php

declare(strict_types=1);

namespace Bench;

use RuntimeException;

/** A child that speaks in lines. It is ended when the object is released. */
final class Process
{
    private const PATIENCE_SECONDS = 300;

    /** @var resource */
    private $process;

    /** @var array<int, resource> */
    private array $pipes;

    /**
     * @param list<int|string> $command
     * @param array<string, string> $environment
     * @param ?int $cpu The one CPU that it may run on.
     */
    public function __construct(array $command, array $environment = [], ?int $cpu = null)
    {
        $words = array_map(strval(...), $cpu === null ? $command : ['taskset', '-c', $cpu, ...$command]);
        $this->process = @proc_open($words, [['pipe', 'r'], ['pipe', 'w']], $pipes, null, $environment + getenv())
            ?: throw new RuntimeException("Cannot start $words[0]");
        $this->pipes = $pipes;
    }

    public function __destruct()
    {
        if (is_resource($this->process)) {
            proc_terminate($this->process);
            proc_close($this->process);
        }
    }

    public function line(): string
    {
        $readable = [$this->pipes[1]];
        $none = null;
        $line = @stream_select($readable, $none, $none, self::PATIENCE_SECONDS) ? fgets($this->pipes[1]) : false;
        return $line === false ? throw new RuntimeException('Ended or hung without an answer') : rtrim($line);
    }

    /** @return list<float> The next line, which must hold at least so many numbers and nothing else. */
    public function numbers(int $least): array
    {
        $words = explode(' ', $line = $this->line());
        if (count($words) < $least || array_filter($words, is_numeric(...)) !== $words) {
            throw new RuntimeException("Unexpected output: $line");
        }
        return array_map(floatval(...), $words);
    }

    /** Waits for a child that has said everything. One that then fails has not done its work properly. */
    public function finish(): void
    {
        if (($status = proc_close($this->process)) !== 0) {
            throw new RuntimeException("Ended with status $status");
        }
    }

    /** Lets a child go on that waits for a line. */
    public function proceed(): void
    {
        fwrite($this->pipes[0], "\n");
    }
}
