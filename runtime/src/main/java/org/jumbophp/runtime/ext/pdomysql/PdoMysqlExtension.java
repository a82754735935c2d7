package org.jumbophp.runtime.ext.pdomysql;

import org.jumbophp.runtime.builtin.BuiltinExtension;
import org.jumbophp.runtime.engine.Extension;

/** Names the extension. */
@BuiltinExtension("pdo_mysql")
public final class PdoMysqlExtension implements Extension {}
