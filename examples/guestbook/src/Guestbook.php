<?php

final class Guestbook
{
    private PDO $database;

    public function __construct(string $folder)
    {
        is_dir($folder) || mkdir($folder);
        $this->database = new PDO("sqlite:$folder/guestbook.sqlite");
        $this->database->exec('CREATE TABLE IF NOT EXISTS entries (name TEXT, message TEXT, signed INTEGER)');
    }

    public function sign(string $name, string $message): void
    {
        $this->database->prepare('INSERT INTO entries VALUES (?, ?, ?)')->execute([$name, $message, time()]);
    }

    /** @return list<array{name: string, message: string, signed: int}> */
    public function latest(): array
    {
        return $this->database->query('SELECT * FROM entries ORDER BY rowid DESC LIMIT 50')->fetchAll();
    }
}
