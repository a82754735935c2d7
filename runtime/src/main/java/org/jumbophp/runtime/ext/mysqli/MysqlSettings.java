package org.jumbophp.runtime.ext.mysqli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** How to reach a MySQL server. Text has one byte per char. */
public final class MysqlSettings {
    public String host = "localhost";
    public long port = 3306;
    public String socket = "";
    public String user = "";
    public String password = "";
    public String database = "";
    public String charset = "";
    public String initialCommand = "";
    public long timeoutSeconds = 60;
    public boolean countsFoundRows;
    public boolean compresses;
    public boolean ignoresSpace;
    public boolean usesTls;
    public boolean verifiesServer = true;
    public String certificateAuthority = "";
    public String clientCertificate = "";

    /** As in PHP, {@code localhost} means a Unix socket. Where there is none, it means TCP. */
    String socketPath() {
        if (host.equalsIgnoreCase("localhost") || host.isEmpty()) {
            for (String path :
                    socket.isEmpty() ? List.of("/var/run/mysqld/mysqld.sock", "/tmp/mysql.sock") : List.of(socket)) {
                if (!socket.isEmpty() || Files.exists(Path.of(path))) {
                    return path;
                }
            }
        }
        return "";
    }

    /** Persistent links with equal keys can stand in for each other. */
    List<?> key() {
        return List.of(
                host,
                port,
                socket,
                user,
                password,
                database,
                countsFoundRows,
                compresses,
                ignoresSpace,
                usesTls,
                verifiesServer,
                certificateAuthority);
    }
}
