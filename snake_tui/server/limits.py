"""What a server allows. The manual lists these."""

from snake_tui.system.files import MEGABYTE

ACCOUNTS = 500
DISK_BYTES = 10 * MEGABYTE  # For each guest's scores, and as much again for their other files.

NOT_LOGGED_IN, NOT_LOGGED_IN_FROM_ONE_ADDRESS = 48, 16
LOGIN_S = 60.0
PASSWORD_TRIES = 3
FIRST_DELAY_S, LONGEST_DELAY_S = 1.0, 16.0  # After a wrong password.

# The server asks a quiet client for a sign of life. Without one, a rival steers; later it hangs up.
KEEPALIVE_S, SILENT_S, DEAD_S = 2.0, 4.0, 60.0
IDLE_S = 30 * 60.0
COLUMNS, ROWS = 500, 200
INPUT_BYTES_AT_ONCE, INPUT_BYTES_A_SECOND = 128 * 1024, 32 * 1024

TABLE_LENGTH, DATED_TABLES, DAYS_OF_THE_PIT, KEPT_MATCHES = 50, 60, 7, 100
