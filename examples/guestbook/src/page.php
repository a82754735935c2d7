<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<title>Guestbook</title>
<link rel="stylesheet" href="/style.css">
<h1>Guestbook</h1>
<form method="post">
  <input type="hidden" name="token" value="<?= $_SESSION['token'] ?>">
  <label>Name <input name="name" required value="<?= htmlspecialchars($_SESSION['name'] ?? '') ?>"></label>
  <label>Message <textarea name="message" required></textarea></label>
  <button>Sign</button>
</form>
<?php foreach ($guestbook->latest() as $entry): ?>
<article>
  <p><?= nl2br(htmlspecialchars($entry['message'])) ?></p>
  <footer><?= htmlspecialchars($entry['name']) ?>, <?= date('j F Y', $entry['signed']) ?></footer>
</article>
<?php endforeach ?>
</html>
