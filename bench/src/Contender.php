<?php

declare(strict_types=1);

namespace Bench;

/** A program that takes a workload's name and arguments on its command line. */
final class Contender
{
    /** Every PHP contender runs with these. */
    public const PHP_SETTINGS = ['memory_limit' => '-1', 'opcache.enable_cli' => '1', 'opcache.jit' => 'disable'];

    /**
     * @param list<string> $command
     * @param array<string, string> $environment
     */
    public function __construct(
        private readonly array $command,
        public readonly string $version,
        private readonly array $environment = [],
    ) {
    }

    /**
     * @param array<string, string> $settings
     * @param array<string, string> $environment
     */
    public static function php(string $file, string $version, array $settings = [], array $environment = []): self
    {
        $command = [PHP_BINARY, '-d', 'display_errors=stderr', '-d', 'log_errors=0'];
        foreach ($settings + self::PHP_SETTINGS as $name => $value) {
            array_push($command, '-d', "$name=$value");
        }
        $bench = dirname(__DIR__);
        return new self([...$command, "$bench/child.php", "$bench/$file"], $version, $environment);
    }

    /** @param list<int|string> $args */
    public function start(string $workload, array $args, ?int $cpu = null): Process
    {
        return new Process([...$this->command, $workload, ...$args], $this->environment, $cpu);
    }
}
