package org.jumbophp.runtime.ext.pdo;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.ext.pdomysql.MysqlDriver;
import org.jumbophp.runtime.ext.pdopgsql.PostgresDriver;
import org.jumbophp.runtime.ext.pdosqlite.SqliteDriver;

/** PDO's drivers. */
enum DriverKind {
    MYSQL("Pdo\\Mysql", "org.mariadb.jdbc.Driver"),
    PGSQL("Pdo\\Pgsql", "org.postgresql.Driver"),
    SQLITE("Pdo\\Sqlite", "org.sqlite.JDBC");

    final String className;
    private final boolean isPresent;

    DriverKind(String className, String library) {
        this.className = className;
        isPresent = Connections.hasDriver(library);
    }

    static @Nullable DriverKind named(String name) {
        for (DriverKind kind : values()) {
            if (kind.label().equals(name) && kind.isPresent()) {
                return kind;
            }
        }
        return null;
    }

    String label() {
        return Names.lower(name());
    }

    boolean isPresent() {
        return isPresent;
    }

    Driver connect(DataSource source) throws SqlFailure {
        return switch (this) {
            case MYSQL -> MysqlDriver.connect(source);
            case PGSQL -> PostgresDriver.connect(source);
            case SQLITE -> SqliteDriver.connect(source);
        };
    }
}
