#include "src/net/buffer.h"

/* Copying a piece up to this size costs less than a system call of its own. */
#define GASYNC_JOIN_PIECE ((size_t) 16384)
#define GASYNC_JOIN_TOTAL ((size_t) 65536)

/* Gives the string that now holds both. A shared one is left as it is. */
static zend_string *gasync_string_append(zend_string *string, size_t *capacity, const zend_string *more)
{
	size_t length = ZSTR_LEN(string), total = length + ZSTR_LEN(more);

	if (total > *capacity || GC_REFCOUNT(string) > 1 || ZSTR_IS_INTERNED(string)) {
		*capacity = total + total / (total < GASYNC_JOIN_TOTAL ? 1 : 4);
		string = zend_string_extend(string, *capacity, false);
	}
	/* NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): the allocator never gives NULL. */
	memcpy(ZSTR_VAL(string) + length, ZSTR_VAL(more), ZSTR_LEN(more));
	ZSTR_VAL(string)[total] = '\0';
	ZSTR_LEN(string) = total;
	zend_string_forget_hash_val(string);
	return string;
}

void gasync_inbox_add(gasync_inbox *inbox, zend_string *data)
{
	if (!inbox->data) {
		*inbox = (gasync_inbox){.data = data};
		return;
	}
	inbox->data = gasync_string_append(inbox->data, &inbox->capacity, data);
	zend_string_release(data);
}

zend_string *gasync_inbox_take(gasync_inbox *inbox)
{
	zend_string *data = inbox->data;

	*inbox = (gasync_inbox){0};
	return data;
}

void gasync_inbox_clear(gasync_inbox *inbox)
{
	if (inbox->data) {
		zend_string_release(gasync_inbox_take(inbox));
	}
}

void gasync_outbox_add(gasync_outbox *outbox, zend_string *data)
{
	gasync_chunk *tail = outbox->tail;

	if (tail && ZSTR_LEN(data) <= GASYNC_JOIN_PIECE
		&& ZSTR_LEN(tail->data) < (tail->capacity ? GASYNC_JOIN_TOTAL / 2 : GASYNC_JOIN_PIECE)) {
		tail->data = gasync_string_append(tail->data, &tail->capacity, data);
	} else {
		gasync_chunk *chunk = emalloc(sizeof(*chunk));

		*chunk = (gasync_chunk){.data = zend_string_copy(data)};
		*(tail ? &tail->next : &outbox->head) = chunk;
		outbox->tail = chunk;
	}
	outbox->size += ZSTR_LEN(data);
}

void gasync_outbox_consume(gasync_outbox *outbox, size_t length)
{
	gasync_chunk *head = outbox->head;

	outbox->size -= length;
	outbox->offset += length;
	if (outbox->offset == ZSTR_LEN(head->data)) {
		outbox->offset = 0;
		outbox->head = head->next;
		if (!head->next) {
			outbox->tail = NULL;
		}
		zend_string_release(head->data);
		efree(head);
	}
}

void gasync_outbox_clear(gasync_outbox *outbox)
{
	while (outbox->head) {
		gasync_outbox_consume(outbox, ZSTR_LEN(outbox->head->data) - outbox->offset);
	}
}
