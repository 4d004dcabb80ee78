"""The tables of stored conversations. Every row names its person and time, so that it can be erased."""

import sqlalchemy as sql

SCHEMA_VERSION = 1

SCHEMA = sql.MetaData()
SETTINGS = sql.Table(
    "vouch_settings",
    SCHEMA,
    sql.Column("name", sql.Text, primary_key=True),
    sql.Column("value", sql.Text, nullable=False),
)
CONVERSATIONS = sql.Table(
    "vouch_conversations",
    SCHEMA,
    sql.Column("conversation", sql.Text, primary_key=True),
    sql.Column("person", sql.Text, nullable=False, index=True),
    sql.Column("time", sql.Float, nullable=False, index=True),
    sql.Column("events", sql.Text, nullable=False),
)
TURNS = sql.Table(
    "vouch_turns",
    SCHEMA,
    sql.Column("conversation", sql.Text, primary_key=True),
    sql.Column("message_id", sql.Text, primary_key=True),
    sql.Column("person", sql.Text, nullable=False, index=True),
    sql.Column("time", sql.Float, nullable=False, index=True),
    sql.Column("text", sql.Text, nullable=False),
    sql.Column("intent", sql.Text),
    sql.Column("request_log", sql.Text, nullable=False),
    sql.Column("reply", sql.LargeBinary, nullable=False),
)
BUTTONS = sql.Table(
    "vouch_buttons",
    SCHEMA,
    sql.Column("name", sql.Text, primary_key=True),
    sql.Column("person", sql.Text, primary_key=True, index=True),
    sql.Column("time", sql.Float, nullable=False, index=True),
    sql.Column("message", sql.Text, nullable=False),
)
