package org.jumbophp.runtime.ext.session;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.QueryParser;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.params.SetParams;

/**
 * Keeps sessions in Redis, under the keys that phpredis uses. The save path is
 * {@code tcp://host:port?auth=secret&database=0&prefix=text}, with {@code tls://} for an encrypted link.
 */
final class RedisSessions implements SessionStore {
    private static final int DEFAULT_PORT = 6379;
    private static final long DEFAULT_LOCK_SECONDS = 30;
    private static final long RETRY_NANOSECONDS = 2_000_000;
    private static final String UNLOCK =
            "if redis.call('get', KEYS[1]) == ARGV[1] then return redis.call('del', KEYS[1]) end return 0";
    private static final Map<String, RedisClient> CLIENTS = new ConcurrentHashMap<>();

    private final Request request = Request.current();
    private final String token = UUID.randomUUID().toString();
    private @Nullable RedisClient client;
    private String prefix = "";
    private @Nullable String lockKey;

    private static RedisClient connect(URI address, PhpArray options) {
        Object auth = options.get("auth");
        DefaultJedisClientConfig.Builder config =
                DefaultJedisClientConfig.builder().database((int) Convert.toLong(options.get("database")));
        if (auth instanceof PhpArray pair) {
            config.user(Convert.toPhpString(pair.valueAt(pair.first())).toUtf8())
                    .password(Convert.toPhpString(pair.valueAt(pair.last())).toUtf8());
        } else if (auth != null) {
            config.password(Convert.toPhpString(auth).toUtf8());
        }
        if (address.getScheme().equals("tls")) {
            config.sslOptions(SslOptions.builder().build());
        }
        ConnectionPoolConfig pool = new ConnectionPoolConfig();
        pool.setMaxTotal(-1);
        pool.setMaxIdle(-1);
        return RedisClient.builder()
                .poolConfig(pool)
                .hostAndPort(address.getHost(), address.getPort() < 0 ? DEFAULT_PORT : address.getPort())
                .clientConfig(config.build())
                .build();
    }

    private <T> T attempt(Supplier<T> command, T onFailure) {
        try {
            try {
                return command.get();
            } catch (JedisConnectionException stale) {
                // After Redis restarts, every pooled connection is dead.
                client.getPool().clear();
                return command.get();
            }
        } catch (JedisException failure) {
            Errors.builtinWarning("Redis failed: " + failure.getMessage());
            return onFailure;
        }
    }

    private byte[] key(String id) {
        return PhpString.of(prefix + id).toByteArray();
    }

    private long lifetime() {
        return Math.max(1, request.core.number("session.gc_maxlifetime"));
    }

    @Override
    public String name() {
        return "redis";
    }

    @Override
    public boolean open(String path, String sessionName) {
        int question = path.indexOf('?');
        String location = question < 0 ? path : path.substring(0, question);
        PhpArray options =
                QueryParser.parse(request, PhpString.of(question < 0 ? "" : path.substring(question + 1)), "&");
        prefix = options.get("prefix") instanceof PhpString given ? given.toString() : "PHPREDIS_SESSION:";
        try {
            URI address = new URI(location.contains("://") ? location : "tcp://" + location).parseServerAuthority();
            client = address.getHost() == null
                    ? null
                    : CLIENTS.computeIfAbsent(path, unused -> connect(address, options));
        } catch (URISyntaxException malformed) {
            client = null;
        }
        return client != null;
    }

    /** A lock outlasts its holder's time limit, and no more, so that a machine that dies blocks nobody for long. */
    private void lock(String id) {
        String wanted = prefix + id + "_LOCK";
        if (!wanted.equals(lockKey)) {
            unlock();
            long limit = request.core.number("max_execution_time");
            while (client.set(wanted, token, SetParams.setParams().nx().ex(limit > 0 ? limit : DEFAULT_LOCK_SECONDS))
                    == null) {
                LockSupport.parkNanos(RETRY_NANOSECONDS);
                request.executor.interrupts.runPending();
            }
            lockKey = wanted;
        }
    }

    private boolean unlock() {
        String held = lockKey;
        lockKey = null;
        if (held != null) {
            client.eval(UNLOCK, List.of(held), List.of(token));
        }
        return true;
    }

    @Override
    public boolean close() {
        return attempt(this::unlock, false);
    }

    @Override
    public @Nullable PhpString read(String id) {
        if (!SessionIds.isWellFormed(id)) {
            Errors.builtinWarning(SessionIds.MALFORMED);
            return null;
        }
        return attempt(
                () -> {
                    lock(id);
                    byte[] data = client.get(key(id));
                    return data == null ? PhpString.EMPTY : PhpString.wrap(data);
                },
                null);
    }

    @Override
    public boolean write(String id, PhpString data) {
        return attempt(
                () -> client.set(
                                key(id),
                                data.toByteArray(),
                                SetParams.setParams().ex(lifetime()))
                        != null,
                false);
    }

    @Override
    public boolean touch(String id, PhpString data) {
        return attempt(() -> client.expire(key(id), lifetime()) > 0, false) || write(id, data);
    }

    @Override
    public boolean destroy(String id) {
        return attempt(() -> client.del(key(id)) >= 0, false);
    }

    /** Redis expires sessions by itself. */
    @Override
    public long collectGarbage(long maxLifetime) {
        return 0;
    }

    @Override
    public boolean exists(String id) {
        // When Redis is unreachable, the visitor keeps the id rather than being given a new session.
        return SessionIds.isWellFormed(id) && attempt(() -> client.exists(key(id)), true);
    }

    @Override
    public void abandon() {
        try {
            unlock();
        } catch (JedisException unreachable) {
            // The lock expires by itself.
        }
    }
}
