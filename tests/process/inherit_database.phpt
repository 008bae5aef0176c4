--TEST--
A worker leaves the parent's database sessions open, and ends its own
--EXTENSIONS--
gasync
mysqlnd
pdo
pdo_mysql
posix
--SKIPIF--
<?php
require __DIR__ . '/../task/skip.inc';
skip_slow();
skip_if(!shell_exec('PATH=$PATH:/usr/sbin command -v mariadbd'), 'mariadbd is not installed');
?>
--FILE--
<?php
use GaragLib\GAsync\ProcessPool;

require __DIR__ . '/helpers.inc';

$directory = sys_get_temp_dir() . '/gasync-mariadb-' . getmypid();
mkdir($directory, 0700);
$address = stream_socket_get_name(stream_socket_server('tcp://127.0.0.1:0'), false);
$port = explode(':', $address)[1];
$server = proc_open([
    'mariadbd', '--no-defaults', "--datadir=$directory", "--socket=$directory/socket", '--bind-address=127.0.0.1',
    "--port=$port", '--skip-grant-tables', '--skip-innodb', '--default-storage-engine=Aria',
    '--user=' . posix_getpwuid(posix_geteuid())['name'],
], [['null'], ['null'], ['null']], $pipes, null, ['PATH' => getenv('PATH') . ':/usr/sbin']);

function connect(bool $persistent = false): PDO
{
    return new PDO("mysql:host=127.0.0.1;port=$GLOBALS[port]", 'root', '', [PDO::ATTR_PERSISTENT => $persistent]);
}

function value(PDO $db, string $expression): mixed
{
    return $db->query("SELECT $expression")->fetchColumn();
}

try {
    while (!isset($db) && proc_get_status($server)['running']) {
        try {
            $db = connect();
        } catch (PDOException) {
            usleep(10000);
        }
    }
    $persistent = connect(true);
    $db->exec("SET @mark = 'plain'");
    $persistent->exec("SET @mark = 'persistent'");
    $db->setAttribute(PDO::ATTR_EMULATE_PREPARES, false);
    $statement = $db->prepare('SELECT @mark');

    foreach ([fn () => null, fn () => throw new Exception('x'), fn () => exit(2), fatal_error(...)] as $ending) {
        run_job(function (Job $job) use ($ending) {
            unset($GLOBALS['db'], $GLOBALS['persistent'], $GLOBALS['statement']);
            $GLOBALS['own'] = connect();
            $job->send(json_encode(value(connect(true), '@mark')));
            $ending();
        });
    }
    $pool = new ProcessPool(fn (string $expression) => value(connect(), $expression), 1);
    show('pool', fn () => $pool('1 + 1'));
    try {
        $pool('nonsense nonsense nonsense');
    } catch (PDOException $e) {
        echo "SQLSTATE {$e->getCode()}\n";
    }
    $pool->close();

    $statement->execute();
    echo $statement->fetchAll(PDO::FETCH_COLUMN)[0], ' ', value($persistent, '@mark'), "\n";
    $status = fn (string $name) => $db->query("SHOW GLOBAL STATUS LIKE '$name'")->fetchColumn(1);
    while ($status('Threads_connected') > 2) {
        usleep(2000);
    }
    echo 'ended without a goodbye: ', $status('Aborted_clients'), "\n";
} finally {
    proc_terminate($server, 9);
    proc_close($server);
    array_map('unlink', glob("$directory/*"));
    rmdir($directory);
}
?>
--EXPECT--
sent null, code 0
sent null, error Exception: x, code 1
sent null, code 2
sent null, code 255
pool: 2
SQLSTATE 42000
plain persistent
ended without a goodbye: 0
