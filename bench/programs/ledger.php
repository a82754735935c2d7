<?php

enum Kind
{
    case Deposit;
    case Withdrawal;
}

final readonly class Money
{
    public function __construct(public int $cents)
    {
    }

    public function plus(Money $other): self
    {
        return new self($this->cents + $other->cents);
    }

    public function negated(): self
    {
        return new self(-$this->cents);
    }
}

interface Listener
{
    public function hear(string $account, Kind $kind, Money $amount): void;
}

final class Balances implements Listener
{
    public array $byAccount = [];

    public function hear(string $account, Kind $kind, Money $amount): void
    {
        $change = match ($kind) {
            Kind::Deposit => $amount,
            Kind::Withdrawal => $amount->negated(),
        };
        $this->byAccount[$account] = ($this->byAccount[$account] ?? new Money(0))->plus($change);
    }
}

final class Alarms implements Listener
{
    public int $raised = 0;

    public function hear(string $account, Kind $kind, Money $amount): void
    {
        if ($kind === Kind::Withdrawal && $amount->cents > 9000) {
            $this->raised++;
        }
    }
}

$listeners = [$balances = new Balances(), $alarms = new Alarms()];
$accounts = array_map(fn ($number) => sprintf('ACC-%04d', $number), range(0, 999));
for ($i = 0; $i < 20_000_000; $i++) {
    foreach ($listeners as $listener) {
        $listener->hear($accounts[$i * 7 % 1000], $i % 3 ? Kind::Deposit : Kind::Withdrawal, new Money($i % 9973));
    }
}
echo array_sum(array_column($balances->byAccount, 'cents')), ' ', $alarms->raised, "\n";
