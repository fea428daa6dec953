apiVersion: apps/v1
kind: Deployment
metadata: { name: gateway, labels: { tier: service } }
spec:
  selector: { matchLabels: { app: gateway } }
  template:
    metadata: { labels: { app: gateway } }
    spec:
      containers:
        - name: service
          args: [serve, gateway]
          envFrom:
            - configMapRef: { name: settings }
            - configMapRef: { name: gateway }
          env:
            - { name: REDIS_PASSWORD, valueFrom: { secretKeyRef: { name: servers, key: redis } } }
            - { name: NIGHTDESK_REDIS_URL, value: "redis://:$(REDIS_PASSWORD)@redis:6379" }
            - name: NIGHTDESK_OPERATOR_TOKEN
              valueFrom: { secretKeyRef: { name: operator, key: token } }
          ports:
            - { name: http, containerPort: 8000 }
          # It goes on answering while the Ingress learns that it is leaving.
          lifecycle: { preStop: { sleep: { seconds: 5 } } }
          resources:
            requests: { cpu: 250m, memory: 192Mi }
            limits: { memory: 512Mi }
---
apiVersion: v1
kind: Service
metadata: { name: gateway }
spec:
  selector: { app: gateway }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: gateway
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 1m
    # For a wire's event stream, and for a tick that waits.
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "180"
spec:
  tls:
    - { hosts: [wire.example], secretName: wire-tls }
  rules:
    - host: wire.example
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: gateway, port: { name: http } } }
